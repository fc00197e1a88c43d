import type { Draft } from '../../project/edit';
import { playerStarts } from '../../project/playerStart';
import type { Project } from '../../project/project';

/** A new player start takes the place of the old. Of several guards made so, the rest stay guards. */
export function keepOnePlayerStart(draft: Draft, before: Project): void {
  const starts = playerStarts(draft.project);
  const newcomer = starts.find(({ id }) => before.markers.get(id)?.kind !== 'player');
  if (!newcomer) return;
  for (const { id } of starts.filter((start) => start !== newcomer)) {
    const kind = before.markers.get(id)?.kind ?? 'player';
    if (kind === 'player') draft.remove('markers', id);
    else draft.update('markers', id, { kind });
  }
}
