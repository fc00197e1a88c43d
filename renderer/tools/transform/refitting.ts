import { refitOpenings } from '../../../shared/authoring/edits/openings';
import type { Draft } from '../../../shared/project/edit';
import { newIds } from '../../stores/document';

/** Adds or moves parts, and then has the doors and windows among them cut their walls. */
export function refitting<Result>(draft: Draft, change: () => Result): Result {
  const [before, earlier] = [draft.project, draft.changes.length];
  const result = change();
  const changes = draft.changes.slice(earlier).filter(({ table }) => table === 'parts');
  refitOpenings(
    draft,
    before,
    changes.map(({ key }) => key),
    newIds(),
  );
  return result;
}
