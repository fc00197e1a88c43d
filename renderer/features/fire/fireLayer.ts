import type { Vec3 } from '../../../shared/geometry/vec3';
import {
  BYTES_PER_CELL,
  CELL_BYTE,
  CHUNK_CELLS,
  CHUNK_EDGE,
  DEGREES_PER_STEP,
  type FireFrame,
} from '../../../shared/simulation/fire/fireFrame';
import { mixBits } from '../../../shared/simulation/random';
import { usePlay } from '../../play/playStore';
import { SpriteBatch } from '../../viewport/drawing/spriteBatch';
import { whenChanged, type Layer } from '../../viewport/layers/layer';

const FAINTEST_FLAME = 12;
/** Several cells overlap at every pixel, so each adds only part of the flame. */
const FLAME_OPACITY = 0.4;
const FAINTEST_SMOKE = 3;
const SMOKE_COLOR: Vec3 = [0.2, 0.2, 0.2];
const SMOKE_OPACITY = 0.6;
/** °C at which flame is at its reddest and at its yellowest. */
const [COOL_FLAME, HOT_FLAME] = [300, 1100];
/** Smoke is smooth enough to draw one puff for each block of 2 × 2 × 2 cells. */
const BLOCK_OFFSETS = [0, 1].flatMap((z) =>
  [0, 1].flatMap((y) => [0, 1].map((x) => x + CHUNK_EDGE * (y + CHUNK_EDGE * z))),
);

/** Flame and smoke from the grid's cells. */
export function fireLayer(): Layer {
  const smoke = new SpriteBatch(7);
  const flames = new SpriteBatch(8);

  function drawChunk(
    { cells, cellSize, chunkOrigins }: FireFrame,
    chunk: number,
    seconds: number,
  ): void {
    const [ox, oy, oz] = chunkOrigins.subarray(chunk * 3);
    const byte = (cell: number, field: number): number =>
      cells[(chunk * CHUNK_CELLS + cell) * BYTES_PER_CELL + field];
    for (let cell = 0; cell < CHUNK_CELLS; cell++) {
      const [x, y, z] = [
        cell % CHUNK_EDGE,
        Math.floor(cell / CHUNK_EDGE) % CHUNK_EDGE,
        Math.floor(cell / CHUNK_EDGE ** 2),
      ];
      const flame = byte(cell, CELL_BYTE.flame);
      const density =
        (x | y | z) & 1
          ? 0
          : BLOCK_OFFSETS.reduce((sum, offset) => sum + byte(cell + offset, CELL_BYTE.smoke), 0) /
            BLOCK_OFFSETS.length;
      if (flame < FAINTEST_FLAME && density < FAINTEST_SMOKE) continue;
      // A fixed offset for each cell hides the grid.
      const bits = mixBits(cell + 1009 * (ox * 31 + oy * 17 + oz * 7));
      const jitter = (shift: number): number => (((bits >>> shift) & 255) / 255 - 0.5) * 0.6;
      const at = (inset: number): Vec3 => [
        ox + (x + inset + jitter(0)) * cellSize,
        oy + (y + inset + jitter(8)) * cellSize,
        oz + (z + inset + jitter(16)) * cellSize,
      ];
      if (density >= FAINTEST_SMOKE) {
        smoke.add({
          position: at(1),
          radius: cellSize * 2.6,
          color: SMOKE_COLOR,
          opacity: (SMOKE_OPACITY * density) / 255,
          glow: 0,
          seed: jitter(24) * 9 + seconds * 0.15,
        });
      }
      if (flame < FAINTEST_FLAME) continue;
      const heat = Math.min(
        1,
        Math.max(
          0,
          (byte(cell, CELL_BYTE.temperature) * DEGREES_PER_STEP - COOL_FLAME) /
            (HOT_FLAME - COOL_FLAME),
        ),
      );
      flames.add({
        position: at(0.5),
        radius: cellSize * 1.05,
        stretch: 1.6,
        color: [1, 0.2 + 0.6 * heat, 0],
        opacity: (FLAME_OPACITY * flame) / 255,
        glow: 0.45,
        seed: jitter(24) * 9 + seconds * 0.9,
      });
    }
  }

  function redraw(): void {
    const { frame } = usePlay.getState();
    for (let chunk = 0; frame && chunk < frame.fire.chunkOrigins.length / 3; chunk++)
      drawChunk(frame.fire, chunk, frame.tick / 60);
  }

  return {
    objects: [smoke.object, flames.object],
    update: whenChanged(
      () => [usePlay.getState().frame],
      () => smoke.redraw(() => flames.redraw(redraw)),
    ),
    dispose: () => [smoke, flames].forEach((owned) => owned.dispose()),
  };
}
