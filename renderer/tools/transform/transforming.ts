import type { Operation } from '../../../shared/project/edit';
import { beginTransaction } from '../../stores/document';
import { countOf } from '../../wording';
import type { Gesture, Pointer } from '../tool';

/** A drag that is one undo step. `attempt` gives the change for where the pointer is, or null to keep the last. */
export function transforming(
  verb: string,
  partCount: number,
  attempt: (pointer: Pointer) => Operation | null,
): Gesture {
  const transaction = beginTransaction(`${verb} ${countOf(partCount, 'part')}`);
  return {
    move(pointer) {
      const operation = attempt(pointer);
      if (operation) transaction.update(operation);
    },
    end: transaction.commit,
  };
}
