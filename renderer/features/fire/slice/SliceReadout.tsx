import { useEffect, useState, type ReactElement } from 'react';
import { AXES } from '../../../../shared/geometry/vec3';
import { SLICE_EDGE, SLICE_FIELD, sliceAxes, type FireSlice } from '../../../../shared/simulation';
import {
  isRewound,
  rayThrough,
  useCamera,
  useEditor,
  usePlay,
  type Ray,
  type ScreenPoint,
} from '../../../editor';
import { percent, rounded } from '../../../ui';
import { hitPlane } from '../../../viewport';
import { isSolid, speedOf, typeOf } from './sliceColors';
import { cellOf, pointOn, shownSlice } from './sliceStore';

function cellOnRay(slice: FireSlice, ray: Ray): Float32Array | null {
  const corner = pointOn(slice, 0, 0);
  const hit = hitPlane(ray, corner, AXES[slice.plane.axis]);
  if (!hit) return null;
  const [column, row] = sliceAxes(slice.plane).map((axis) =>
    Math.floor((hit[axis] - corner[axis]) / slice.cellSize),
  );
  const within = Math.min(column, row) >= 0 && Math.max(column, row) < SLICE_EDGE;
  return within ? cellOf(slice, column, row) : null;
}

function describe(cell: Float32Array, recorded: boolean): string {
  const [fuel, lifetime] = [cell[SLICE_FIELD.fuel], cell[SLICE_FIELD.lifetime]];
  const isAir = !isSolid(cell);
  return [
    typeOf(cell),
    `${Math.round(cell[SLICE_FIELD.temperature])} °C`,
    fuel > 0 && `fuel ${Math.round(fuel)}`,
    isAir && `oxygen ${percent(cell[SLICE_FIELD.oxygen])}`,
    isAir && `smoke ${percent(cell[SLICE_FIELD.smoke])}`,
    isAir && !recorded && `${rounded(speedOf(cell), 1)} m/s`,
    lifetime > 0 && (Number.isFinite(lifetime) ? `${rounded(lifetime, 1)} s left` : 'never ends'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Where the pointer is over the viewport, whichever tool has it. */
function usePointerInViewport(): ScreenPoint | null {
  const [at, setAt] = useState<ScreenPoint | null>(null);
  useEffect(() => {
    function follow({ target, clientX, clientY }: PointerEvent): void {
      const surface = target instanceof Element ? target.closest('.viewport .surface') : null;
      const box = surface?.getBoundingClientRect();
      setAt(box ? [clientX - box.left, clientY - box.top] : null);
    }
    window.addEventListener('pointermove', follow);
    return () => window.removeEventListener('pointermove', follow);
  }, []);
  return at;
}

/** The cell under the pointer. */
export function SliceReadout(): ReactElement | null {
  const editor = useEditor();
  const at = usePointerInViewport();
  const camera = useCamera();
  const recorded = isRewound(usePlay());
  const slice = at && shownSlice(editor);
  const cell = slice && cellOnRay(slice, rayThrough(camera, at));
  if (!cell) return null;
  const side =
    at[0] < camera.width / 2 ? { left: at[0] + 16 } : { right: camera.width - at[0] + 16 };
  return (
    <output
      className="readout"
      aria-label="Cell under the pointer"
      style={{ ...side, top: at[1] - 28 }}
    >
      {describe(cell, recorded)}
    </output>
  );
}
