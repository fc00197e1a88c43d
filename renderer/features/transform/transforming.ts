import type { Operation } from '../../../shared/project/edit';
import type { Editor, Gesture, Pointer } from '../../editor';
import { countOf } from '../../ui';

/** A drag that is one undo step. `attempt` gives the change for where the pointer is, or null to keep the last. */
export function transforming(
  editor: Editor,
  verb: string,
  partCount: number,
  attempt: (pointer: Pointer) => Operation | null,
): Gesture {
  const transaction = editor.document.beginTransaction(`${verb} ${countOf(partCount, 'part')}`);
  return {
    move(pointer) {
      const operation = attempt(pointer);
      if (operation) transaction.update(operation);
    },
    end: () => transaction.commit(),
  };
}
