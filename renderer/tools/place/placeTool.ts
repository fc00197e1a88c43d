import { addBuilding } from '../../../shared/authoring/edits/buildings';
import { cutWallsAround, isWall, setIntoWall } from '../../../shared/authoring/edits/openings';
import { addPart } from '../../../shared/authoring/edits/parts';
import { boundsOf } from '../../../shared/geometry/solid';
import type { PartFields } from '../../../shared/project/schema';
import { edit, newIds } from '../../stores/document';
import { selectParts, useSelection } from '../../stores/selection';
import { pickSurface, type SurfaceHit } from '../../viewport/picking';
import { metres, showReadout } from '../readout';
import type { Gesture, Pointer, Tool } from '../tool';
import { useFeedback, useTools } from '../toolStore';
import { covering, endAt, farEnd, spanning } from './drawing';
import { restingOn } from './resting';

/** Metres. Structure placed this close to the ground starts grounded. */
const ON_THE_GROUND = 0.005;

function place(part: PartFields | null, on: SurfaceHit | null): void {
  if (!part) return;
  const { label, group } = useTools.getState().kitEntry;
  const grounded = group === 'Structure' && boundsOf(part).min[1] < ON_THE_GROUND;
  const newId = newIds();
  const id = edit(`Place ${label.toLowerCase()}`, (draft) => {
    const buildingId =
      on?.staged?.part.buildingId ?? useSelection.getState().building ?? addBuilding(draft, newId);
    const added = addPart(draft, { ...part, grounded }, { buildingId, label, newId });
    if (group === 'Openings') cutWallsAround(draft, added, newId);
    return added;
  });
  if (id !== undefined) selectParts([id]);
}

function underPointer(pointer: Pointer): PartFields | null {
  const { kitEntry, placeYaw } = useTools.getState();
  const hit = pickSurface(pointer.ray);
  if (!hit) return null;
  const resting = restingOn(pointer, hit, kitEntry.part, placeYaw);
  const wall = hit.staged?.part;
  const cuts =
    kitEntry.group === 'Openings' && wall && isWall(wall) && Math.abs(hit.normal[1]) < 0.5;
  return cuts ? setIntoWall(kitEntry.part, wall, resting.position) : resting;
}

function hover(pointer: Pointer): void {
  const part = underPointer(pointer);
  useFeedback.setState({ ghosts: part ? [part] : [], hoveredPart: null });
}

function drawing(start: Pointer, hit: SurfaceHit): Gesture {
  const { draw, part: template } = useTools.getState().kitEntry;
  const from = endAt(start, hit, template);
  function drawn(pointer: Pointer): PartFields | null {
    const to = farEnd(pointer, from, template);
    return to && (draw === 'span' ? spanning : covering)(template, from, to);
  }
  return {
    move(pointer) {
      const part = drawn(pointer);
      useFeedback.setState({ ghosts: part ? [part] : [] });
      if (part) showReadout(pointer, metres(part.size, ' × '));
    },
    end: (pointer) => place(drawn(pointer), hit),
  };
}

export const placeTool: Tool = {
  hint: 'Click to place. Drag to draw a beam, wall, floor or roof between two points. Shift+E turns it; Escape stops.',
  turnable: true,
  hover,
  press(start) {
    const hit = pickSurface(start.ray);
    const drop = (pointer: Pointer): void => place(underPointer(pointer), pickSurface(pointer.ray));
    if (!hit || useTools.getState().kitEntry.draw === 'point')
      return { click: drop, move: hover, end: drop };
    return { click: drop, ...drawing(start, hit) };
  },
};
