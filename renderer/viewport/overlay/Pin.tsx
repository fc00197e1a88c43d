import { useRef, type ComponentProps, type ReactNode } from 'react';
import type { Vec3 } from '../../../shared/geometry/vec3';
import type { Draft } from '../../../shared/project/edit';
import {
  DRAG_PIXELS,
  pixelsBetween,
  projectorOf,
  rayThrough,
  useCamera,
  useEditor,
  type Ray,
  type ScreenPoint,
  type Transaction,
} from '../../editor';

interface PinProps extends ComponentProps<'button'> {
  readonly place: Vec3;
  /** The name of the undo step that a drag makes. */
  readonly dragLabel: string;
  /** The one that was given at the press serves for the whole drag. */
  readonly dragTo: (draft: Draft, ray: Ray) => void;
  readonly onDelete: () => void;
}

/** A button at a point of the world, which can be dragged or deleted. Put it in a `.pins` element. */
export function Pin({ place, dragLabel, dragTo, onDelete, ...button }: PinProps): ReactNode {
  const editor = useEditor();
  const camera = useCamera();
  const drag = useRef<{ from: ScreenPoint; dragTo: typeof dragTo; open?: Transaction }>(null);
  const at = projectorOf(camera)(place);
  function release(finish: 'commit' | 'cancel'): void {
    drag.current?.open?.[finish]();
    drag.current = null;
  }
  if (!at) return null;
  return (
    <button
      {...button}
      style={{ left: at[0], top: at[1] }}
      onKeyDown={(event) => {
        if (event.key !== 'Delete' && event.key !== 'Backspace') return;
        event.preventDefault();
        onDelete();
      }}
      onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
        currentTarget.setPointerCapture(pointerId);
        drag.current = { from: [clientX, clientY], dragTo };
      }}
      onPointerMove={({ currentTarget, clientX, clientY }) => {
        const [held, box] = [drag.current, currentTarget.parentElement?.getBoundingClientRect()];
        if (!held || !box) return;
        if (!held.open && pixelsBetween(held.from, [clientX, clientY]) < DRAG_PIXELS) return;
        const ray = rayThrough(camera, [clientX - box.left, clientY - box.top]);
        held.open ??= editor.document.beginTransaction(dragLabel);
        held.open.update((draft) => held.dragTo(draft, ray));
      }}
      onPointerUp={() => release('commit')}
      onLostPointerCapture={() => release('cancel')}
    />
  );
}
