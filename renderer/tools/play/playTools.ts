import { tidied } from '../../../shared/authoring/edits/transform';
import { addScaled, distance, type Vec3 } from '../../../shared/geometry/vec3';
import { canOpen } from '../../../shared/project/derived';
import { tickAt } from '../../../shared/simulation/clock';
import { blastRadius } from '../../../shared/simulation/weapons/dynamite';
import { act, nextTick } from '../../play/playback';
import { scriptActions } from '../../play/playStore';
import { notify } from '../../stores/notices';
import { partsAlong, pickSurface } from '../../viewport/picking';
import type { Pointer, Tool } from '../tool';
import { useFeedback, useTools, type PlayToolId } from '../toolStore';

/** Metres. Things are put just clear of the surface, on the side that the designer sees. */
const CLEARANCE = 0.05;
const TORCH_RADIUS = 0.3;
const BUCKET = { radius: 0.6, litres: 15 };
const OIL = { spacing: 0.4, litresPerMetre: 2.5, leastLitres: 3 };
/** Metres. A shot starts this far from its target at most, wherever the camera is. */
const SHOT_RANGE = 100;

function spotUnder(pointer: Pointer): Vec3 | null {
  const hit = pickSurface(pointer.ray);
  return hit && tidied(addScaled(hit.point, hit.normal, CLEARANCE));
}

function showReach(pointer: Pointer, radius: number): void {
  const centre = spotUnder(pointer);
  useFeedback.setState({ reach: centre && { centre, radius } });
}

function spotTool(hint: string, radius: () => number, perform: (position: Vec3) => void): Tool {
  const hover = (pointer: Pointer): void => showReach(pointer, radius());
  function click(pointer: Pointer): void {
    const position = spotUnder(pointer);
    if (position) perform(position);
  }
  return { hint, hover, press: () => ({ click, move: hover, end: click }) };
}

function hoverPart(pointer: Pointer): void {
  useFeedback.setState({ hoveredPart: partsAlong(pointer.ray).at(0)?.staged.part.id ?? null });
}

function shoot({ ray }: Pointer): void {
  const skipped = Math.max(0, (pickSurface(ray)?.distance ?? 0) - SHOT_RANGE);
  act({
    type: 'shot',
    origin: tidied(addScaled(ray.origin, ray.direction, skipped)),
    direction: tidied(ray.direction),
  });
}

function pour(path: readonly Vec3[]): void {
  const metres = path.slice(1).reduce((sum, point, i) => sum + distance(point, path[i]), 0);
  const litres = Math.max(OIL.leastLitres, Math.round(metres * OIL.litresPerMetre));
  if (path.length > 0) act({ type: 'oil', path, litres });
}

const oilTool: Tool = {
  hint: 'Drag to pour a trail of oil, then put the torch to one end.',
  hover: (pointer) => showReach(pointer, OIL.spacing / 2),
  press(start) {
    const path: Vec3[] = [];
    function extend(pointer: Pointer): void {
      const spot = spotUnder(pointer);
      const last = path.at(-1);
      if (spot && (!last || distance(last, spot) >= OIL.spacing)) path.push(spot);
      useFeedback.setState({ trail: [...path], reach: null });
    }
    extend(start);
    return { move: extend, click: () => pour(path), end: () => pour(path) };
  },
};

function toggleDoor(pointer: Pointer): void {
  const part = partsAlong(pointer.ray).at(0)?.staged.part;
  if (!part || !canOpen(part)) return notify('Click a door or a window to open or close it.');

  const last = scriptActions().findLast(
    (action) =>
      (action.type === 'open' || action.type === 'close') &&
      action.part === part.id &&
      tickAt(action.at) <= nextTick(),
  );
  act({ type: last?.type === 'open' ? 'close' : 'open', part: part.id });
}

export const PLAY_TOOLS: Record<PlayToolId, Tool> = {
  dynamite: spotTool(
    'Click to place dynamite. Charges placed while paused go off together.',
    () => blastRadius(useTools.getState().sticks),
    (position) =>
      act(
        { type: 'dynamite', position, sticks: useTools.getState().sticks },
        useTools.getState().fuseSeconds,
      ),
  ),
  shoot: {
    hint: 'Click to fire one shot from the camera.',
    hover: hoverPart,
    press: () => ({ click: shoot, end: shoot }),
  },
  torch: spotTool(
    'Click to hold a torch there for three seconds.',
    () => TORCH_RADIUS,
    (position) => act({ type: 'ignite', position, radius: TORCH_RADIUS }),
  ),
  water: spotTool(
    'Click to throw a bucket of water.',
    () => BUCKET.radius,
    (position) => act({ type: 'water', position, ...BUCKET }),
  ),
  oil: oilTool,
  door: {
    hint: 'Click a door or a window to open or close it.',
    hover: hoverPart,
    press: () => ({ click: toggleDoor }),
  },
};
