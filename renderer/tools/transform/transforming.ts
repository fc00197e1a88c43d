import type { Operation } from '../../../shared/project/edit';
import { beginTransaction } from '../../stores/document';
import { countOf } from '../../wording';
import type { Gesture, Pointer } from '../tool';
import { refitting } from './refitting';

/** A drag that is one undo step. `attempt` gives the change for where the pointer is, or null to keep the last. */
export function transforming(
  verb: string,
  partCount: number,
  attempt: (pointer: Pointer) => Operation | null,
): Gesture {
  const transaction = beginTransaction(`${verb} ${countOf(partCount, 'part')}`);
  let latest: Operation | null = null;
  return {
    move(pointer) {
      const operation = attempt(pointer);
      if (operation) transaction.update(operation);
      latest = operation ?? latest;
    },
    end() {
      // Only now, or a window would keep snapping to the hole that follows it.
      if (latest) transaction.update((draft) => refitting(draft, () => latest?.(draft)));
      transaction.commit();
    },
  };
}
