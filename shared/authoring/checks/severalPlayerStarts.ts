import type { Draft } from '../../project/edit';
import { playerStarts } from '../../project/playerStart';
import { displayName, type Project } from '../../project/project';
import { fixBy, type Finding } from './check';

function removeLaterStarts(draft: Draft): void {
  for (const { id } of playerStarts(draft.project).slice(1)) draft.remove('markers', id);
}

export function severalPlayerStarts(project: Project): Finding[] {
  const names = playerStarts(project).map(displayName);
  if (names.length < 2) return [];
  return [
    {
      /** There is more than one player start. The first by id counts. */
      code: 'several-player-starts',
      message: `There are ${names.length} player starts: ${names.join(', ')}. The player starts at ${names[0]}.`,
      subject: { kind: 'mission' },
      fix: fixBy(`Keep only ${names[0]}`, removeLaterStarts),
    },
  ];
}
