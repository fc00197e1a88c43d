import {
  BufferGeometry,
  DataTexture,
  Float32BufferAttribute,
  Mesh,
  MeshBasicMaterial,
  SRGBColorSpace,
} from 'three';
import { SLICE_EDGE, SLICE_FIELD, sliceAxes, type FireSlice } from '../../../../shared/simulation';
import type { Editor, Layer } from '../../../editor';
import { LineBatch, SEE_THROUGH, whenChanged } from '../../../viewport';
import { colorOf, TYPE_COLORS } from './sliceColors';
import { cellOf, pointOn, shownSlice, sliceModeState } from './sliceStore';

/** Over flame and smoke, and under lines. */
const RENDER_ORDER = 12;
/** Undisturbed air lets the scene show through. */
const OPACITY = { still: 205, other: 255 } as const;
const CORNERS = [0, 0, 1, 0, 1, 1, 0, 1];
/** Cells between the streaks that show which way air moves, and their length for each m/s. */
const STREAKS = { every: 3, cellsPerSpeed: 0.8, longest: 2.6, slowest: 0.25 } as const;
const STREAK = { color: '#ffffff', width: 1 };

/** The raw cells on a plane, one pixel each, drawn over everything so that walls do not hide them. */
export function sliceLayer(editor: Editor): Layer {
  const pixels = new Uint8Array(SLICE_EDGE * SLICE_EDGE * 4);
  const map = new DataTexture(pixels, SLICE_EDGE, SLICE_EDGE);
  map.colorSpace = SRGBColorSpace;
  const corners = new Float32BufferAttribute(12, 3);
  const geometry = new BufferGeometry().setIndex([0, 1, 2, 0, 2, 3]);
  geometry
    .setAttribute('position', corners)
    .setAttribute('uv', new Float32BufferAttribute(CORNERS, 2));
  const material = new MeshBasicMaterial({ ...SEE_THROUGH, map, depthTest: false, fog: false });
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  mesh.renderOrder = RENDER_ORDER;
  const streaks = new LineBatch(0, 1);

  function paint(slice: FireSlice): void {
    const { mode } = sliceModeState(editor).state;
    for (let i = 0; i < SLICE_EDGE * SLICE_EDGE; i++) {
      const color = colorOf(cellOf(slice, i % SLICE_EDGE, Math.floor(i / SLICE_EDGE)), mode);
      const still = color[0] === TYPE_COLORS.AIR[0] && color[2] === TYPE_COLORS.AIR[2];
      for (let channel = 0; channel < 3; channel++) pixels[i * 4 + channel] = color[channel];
      pixels[i * 4 + 3] = still ? OPACITY.still : OPACITY.other;
    }
    for (let i = 0; i < 4; i++) {
      corners.set(
        pointOn(slice, CORNERS[2 * i] * SLICE_EDGE, CORNERS[2 * i + 1] * SLICE_EDGE),
        i * 3,
      );
    }
    map.needsUpdate = corners.needsUpdate = true;
  }

  /** Each has a dot at the end that the air is moving to. */
  function drawStreaks(slice: FireSlice): void {
    const axes = sliceAxes(slice.plane);
    for (let row = 1; row < SLICE_EDGE; row += STREAKS.every) {
      for (let column = 1; column < SLICE_EDGE; column += STREAKS.every) {
        const cell = cellOf(slice, column, row);
        const [u, v] = axes.map((axis) => cell[SLICE_FIELD.velocity + axis]);
        const speed = Math.hypot(u, v);
        if (speed < STREAKS.slowest) continue;
        const scale = Math.min(STREAKS.cellsPerSpeed, STREAKS.longest / speed);
        const tip = pointOn(slice, column + 0.5 + u * scale, row + 0.5 + v * scale);
        streaks.line(pointOn(slice, column + 0.5, row + 0.5), tip, STREAK);
        streaks.line(tip, tip, { ...STREAK, width: 3 });
      }
    }
  }

  function redraw(): void {
    const slice = shownSlice(editor);
    mesh.visible = slice !== null;
    if (slice) paint(slice);
    streaks.clear();
    if (slice && sliceModeState(editor).state.mode === 'airflow') drawStreaks(slice);
    streaks.upload();
  }

  function inputs(): unknown[] {
    const { frame, slice, slicePlane } = editor.play.state;
    return [frame, slice, slicePlane, sliceModeState(editor).state];
  }

  return {
    objects: [mesh, streaks.object],
    update: whenChanged(inputs, redraw),
    dispose: () => [geometry, material, map, streaks].forEach((owned) => owned.dispose()),
  };
}
