import { useRef, type ComponentProps } from 'react';
import type { Draft } from '../../../shared/project/edit';
import {
  DRAG_PIXELS,
  pixelsBetween,
  rayThrough,
  useEditor,
  type Ray,
  type ScreenPoint,
  type Transaction,
} from '../../editor';

type DragTo = (draft: Draft, ray: Ray) => void;

interface Drag {
  readonly from: ScreenPoint;
  readonly dragTo: DragTo;
  transaction?: Transaction;
}

/**
 * Gives the handlers that drag a button over the viewport as one undo step. The button's parent
 * must cover the viewport. The `dragTo` that was given at the press serves for the whole drag.
 */
export function usePinDrag(): (label: string, dragTo: DragTo) => ComponentProps<'button'> {
  const editor = useEditor();
  const drag = useRef<Drag | null>(null);
  function release(finish: 'commit' | 'cancel'): void {
    drag.current?.transaction?.[finish]();
    drag.current = null;
  }
  return (label, dragTo) => ({
    onPointerDown({ currentTarget, pointerId, clientX, clientY }) {
      currentTarget.setPointerCapture(pointerId);
      drag.current = { from: [clientX, clientY], dragTo };
    },
    onPointerMove({ currentTarget, clientX, clientY }) {
      const box = currentTarget.parentElement?.getBoundingClientRect();
      const held = drag.current;
      if (!held || !box) return;
      if (!held.transaction && pixelsBetween(held.from, [clientX, clientY]) < DRAG_PIXELS) return;
      const ray = rayThrough(editor.camera.state, [clientX - box.left, clientY - box.top]);
      held.transaction ??= editor.document.beginTransaction(label);
      held.transaction.update((draft) => held.dragTo(draft, ray));
    },
    onPointerUp: () => release('commit'),
    onLostPointerCapture: () => release('cancel'),
  });
}
