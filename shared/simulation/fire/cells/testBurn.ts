import { overlap, type Bounds } from '../../../geometry/bounds';
import { boundsOfSolid, solidOf } from '../../../geometry/solid';
import { ZERO, type Vec3 } from '../../../geometry/vec3';
import { actionSchema, type ActionOf, type BurnableMaterial } from '../../../project/schema';
import { secondsAt, tickAt } from '../../state/clock';
import { CellFire } from './cellFire';
import { CELL_TYPES } from '../fireSlice';
import type { FireSolid } from '../fireWorld';
import { USUAL_CELL } from './gasGrid';

/** Metres: a plank is the board that the test burns, and a post is a usual one. */
export const PLANK_SIZE: Vec3 = [1.5, 1.5, 0.025];
export const POST_SIZE: Vec3 = [0.2, 3, 0.2];
/** The cells that each moment pictures, face on to the board, from the ground up. */
export const PICTURE = { columns: 14, rows: 18, firstColumn: -7 } as const;
/** Offsets in one cell's run of a moment's `picture`; `type` indexes CELL_TYPES. */
export const PICTURE_FIELD = { type: 0, temperature: 1, smoke: 2 } as const;
export const PICTURE_STRIDE = 3;

const LONGEST_TEST_SECONDS = 120;
const MOMENT_SECONDS = 0.25;
/** Seconds that the test goes on for after the last flame. */
const AFTERMATH = 3;
const TORCH = { type: 'ignite', position: [0, 0.2, 0] };

export interface BurnMoment {
  readonly seconds: number;
  /** The share of the board's fuel that is left. */
  readonly fuel: number;
  /** °C in the hottest air in front of the board. */
  readonly temperature: number;
  /** m³ of opaque smoke in the pictured layer of air. */
  readonly smoke: number;
  readonly picture: Float32Array;
}

function momentOf(fire: CellFire<FireSolid>, board: FireSolid, seconds: number): BurnMoment {
  const picture = new Float32Array(PICTURE.columns * PICTURE.rows * PICTURE_STRIDE);
  let [temperature, smoke] = [0, 0];
  for (let i = 0; i < PICTURE.columns * PICTURE.rows; i++) {
    const x = ((i % PICTURE.columns) + PICTURE.firstColumn + 0.5) * USUAL_CELL;
    const y = (Math.floor(i / PICTURE.columns) + 0.5) * USUAL_CELL;
    const air = fire.cellAt([x, y, USUAL_CELL / 2]);
    const behind = fire.cellAt([x, y, 0]).type;
    const type =
      air.type !== 'FIRE' && (behind === 'WOOD' || behind === 'FIRE') ? behind : air.type;
    picture.set([CELL_TYPES.indexOf(type), air.temperature, air.smoke], i * PICTURE_STRIDE);
    temperature = Math.max(temperature, air.temperature);
    smoke += air.smoke * USUAL_CELL * USUAL_CELL * USUAL_CELL;
  }
  return { seconds, fuel: fire.fuelLeft(board), temperature, smoke, picture };
}

/** Puts a torch to the foot of an upright board in still air, and follows it until the fire is out. */
export function* testBurn(burnable: BurnableMaterial): Generator<BurnMoment, void> {
  const position: Vec3 = [0, PLANK_SIZE[1] / 2, 0];
  const placed = solidOf({ position, size: PLANK_SIZE, rotation: ZERO, shape: 'box' });
  const board: FireSolid = { ...placed, index: 0, size: PLANK_SIZE, burnable, seals: true };
  const bounds = boundsOfSolid(board);
  const solidsIn = (wanted: Bounds): FireSolid[] => (overlap(wanted, bounds) ? [board] : []);
  const fire = new CellFire<FireSolid>(
    {
      solidsIn,
      standingIn: solidsIn,
      authored: () => undefined,
      emit: () => null,
      burn: () => undefined,
      ignited: () => null,
    },
    { seed: 1, cellSize: USUAL_CELL, wind: ZERO, oil: burnable },
  );
  const torch = actionSchema.parse(TORCH) as ActionOf<'ignite'>;
  fire.act(torch, null);
  let end = torch.duration + AFTERMATH;
  for (let tick = 0; secondsAt(tick) <= Math.min(end, LONGEST_TEST_SECONDS); tick++) {
    if (tick % tickAt(MOMENT_SECONDS) === 0) {
      yield momentOf(fire, board, secondsAt(tick));
      if (fire.burningShare(board) > 0) end = Math.max(end, secondsAt(tick) + AFTERMATH);
    }
    fire.step(tick);
  }
}
