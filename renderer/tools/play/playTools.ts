import { tidied } from '../../../shared/authoring/edits/transform';
import { addScaled, distance, type Vec3 } from '../../../shared/geometry/vec3';
import { canOpen } from '../../../shared/project/derived';
import type { Action, Part } from '../../../shared/project/schema';
import { blastRadius, tickAt } from '../../../shared/simulation';
import { nextTick, type ActionInput } from '../../play/playback';
import { scriptActions } from '../../play/playStore';
import { spend, wire } from '../../play/supplies';
import { notify } from '../../stores/notices';
import { partsAlong, pickSurface } from '../../viewport/picking';
import type { Pointer, Tool } from '../tool';
import { useFeedback, useTools, type PlayToolId } from '../toolStore';
import { usePlunger } from './plunger';

/** Metres. Things are put just clear of the surface, on the side that the designer sees. */
const CLEARANCE = 0.05;
const TORCH_RADIUS = 0.3;
const BUCKET = { radius: 0.6, litres: 15 };
const OIL = { spacing: 0.4, litresPerMetre: 2.5, leastLitres: 3 };
/** Metres. A shot starts this far from its target at most, wherever the camera is. */
const SHOT_RANGE = 100;
const SHOTGUN_RANGE = 6;

export function spotUnder(pointer: Pick<Pointer, 'ray'>): Vec3 | null {
  const hit = pickSurface(pointer.ray);
  return hit && tidied(addScaled(hit.point, hit.normal, CLEARANCE));
}

function showReach(pointer: Pointer, radius: number): void {
  const centre = spotUnder(pointer);
  useFeedback.setState({ reach: centre && { centre, radius } });
}

/** Takes what a tool makes: the run does during Play, and a scenario does while editing. */
export type Perform = (action: ActionInput) => void;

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

export function partTool(hint: string, onPart: (part: Part) => void): Tool {
  function click({ ray }: Pointer): void {
    const part = partsAlong(ray).at(0)?.staged.part;
    if (part) onPart(part);
  }
  return { hint, hover: hoverPart, press: () => ({ click }) };
}

export function dynamiteTool(hint: string, perform: Perform): Tool {
  return spotTool(
    hint,
    () => blastRadius(useTools.getState().sticks),
    (position) => perform({ type: 'dynamite', position, sticks: useTools.getState().sticks }),
  );
}

export function gunTool(type: 'shot' | 'shotgun', perform: Perform): Tool {
  function shoot({ ray }: Pointer): void {
    const range = type === 'shot' ? SHOT_RANGE : SHOTGUN_RANGE;
    const skipped = Math.max(0, (pickSurface(ray)?.distance ?? 0) - range);
    const origin = tidied(addScaled(ray.origin, ray.direction, skipped));
    perform({ type, origin, direction: tidied(ray.direction) });
  }
  const hint =
    type === 'shot'
      ? 'Click to fire one shot from the camera.'
      : `Click to fire a shotgun from ${SHOTGUN_RANGE} m away.`;
  return { hint, hover: hoverPart, press: () => ({ click: shoot, end: shoot }) };
}

export function strayTool(perform: Perform): Tool {
  return partTool('Click a building to pepper it with stray shots from all sides.', (part) =>
    perform({ type: 'stray', building: part.buildingId }),
  );
}

export function torchTool(perform: Perform): Tool {
  return spotTool(
    'Click to hold a torch there for three seconds.',
    () => TORCH_RADIUS,
    (position) => perform({ type: 'ignite', position, radius: TORCH_RADIUS }),
  );
}

export function waterTool(perform: Perform): Tool {
  return spotTool(
    'Click to throw a bucket of water.',
    () => BUCKET.radius,
    (position) => perform({ type: 'water', position, ...BUCKET }),
  );
}

export function oilTool(perform: Perform): Tool {
  function pour(path: readonly Vec3[]): void {
    const metres = path.slice(1).reduce((sum, point, i) => sum + distance(point, path[i]), 0);
    const litres = Math.max(OIL.leastLitres, Math.round(metres * OIL.litresPerMetre));
    if (path.length > 0) perform({ type: 'oil', path, litres });
  }
  return {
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
}

/** `earlier` gives the actions so far, which say whether the door is open. */
export function doorTool(perform: Perform, earlier: () => readonly Action[]): Tool {
  const hint = 'Click a door or a window to open or close it.';
  return partTool(hint, (part) => {
    if (!canOpen(part)) return notify(hint);
    const last = earlier().findLast(
      (action) => (action.type === 'open' || action.type === 'close') && action.part === part.id,
    );
    perform({ type: last?.type === 'open' ? 'close' : 'open', part: part.id });
  });
}

function placeCharge(charge: ActionInput): void {
  if (usePlunger.getState().wiring) wire(charge);
  else spend(charge, useTools.getState().fuseSeconds);
}

export const PLAY_TOOLS: Record<PlayToolId, Tool> = {
  dynamite: dynamiteTool(
    'Click to place dynamite. Charges placed while paused, with the same fuse, go off together.',
    placeCharge,
  ),
  shoot: gunTool('shot', spend),
  torch: torchTool(spend),
  water: waterTool(spend),
  oil: oilTool(spend),
  door: doorTool(spend, () => scriptActions().filter(({ at }) => tickAt(at) <= nextTick())),
};
