import { addBuilding } from '../../../shared/authoring/edits/buildings';
import { isWall, setIntoWall } from '../../../shared/authoring/edits/openings';
import { addPart } from '../../../shared/authoring/edits/parts';
import { linkToSurroundings } from '../../../shared/authoring/edits/relink';
import { seatBeam } from '../../../shared/authoring/edits/seatBeam';
import { KIT } from '../../../shared/authoring/kit';
import { isStructure } from '../../../shared/authoring/linking/suggestedType';
import { solidOf } from '../../../shared/geometry/solid';
import { linksOf, partsOf } from '../../../shared/project/derived';
import type { Project } from '../../../shared/project/project';
import type { PartFields } from '../../../shared/project/schema';
import { terrainOf } from '../../../shared/project/terrain';
import { projectState, type Editor, type Gesture, type Pointer, type Tool } from '../../editor';
import { metres, pickSurface, restingOn, showReadout, type SurfaceHit } from '../../viewport';
import { covering, endAt, farEnd, spanning } from './drawing';
import { isHungOn } from './stampTool';

/** Metres. Structure placed this close to the ground starts grounded. */
const ON_THE_GROUND = 0.005;

/** The kit entry that the place tool places. */
export const kitState = projectState({ entry: KIT[0] });

function hasLinks(project: Project, buildingId: string): boolean {
  return partsOf(project, buildingId).some(({ id }) => linksOf(project, id).length > 0);
}

function place(editor: Editor, part: PartFields | null, on: SurfaceHit | null): void {
  if (!part) return;
  const { label, group } = kitState(editor).state.entry;
  const grounded =
    group === 'Structure' && terrainOf(editor.project).bears(solidOf(part), ON_THE_GROUND);
  const newId = editor.document.newIds();
  const id = editor.edit(`Place ${label.toLowerCase()}`, (draft) => {
    const buildingId =
      on?.staged?.part.buildingId ?? editor.selection.state.building ?? addBuilding(draft, newId);
    const added = addPart(draft, { ...part, grounded }, { buildingId, label, newId });
    seatBeam(draft, added);
    // A building with no links yet is left for the designer, or auto-link, to link as a whole.
    const isFixed = isStructure(part) || (group === 'Dressing' && on !== null && isHungOn(on));
    if (isFixed && hasLinks(draft.project, buildingId)) linkToSurroundings(draft, [added]);
    return added;
  });
  if (id !== undefined) editor.selection.selectParts([id]);
}

function underPointer(pointer: Pointer): PartFields | null {
  const { editor } = pointer;
  const kitEntry = kitState(editor).state.entry;
  const hit = pickSurface(editor, pointer.ray);
  if (!hit) return null;
  const resting = restingOn(pointer, hit, kitEntry.part, editor.tools.state.placeYaw);
  const wall = hit.staged?.part;
  const cuts =
    kitEntry.group === 'Openings' && wall && isWall(wall) && Math.abs(hit.normal[1]) < 0.5;
  return cuts ? setIntoWall(kitEntry.part, wall, resting.position) : resting;
}

function hover(pointer: Pointer): void {
  const part = underPointer(pointer);
  pointer.editor.feedback.setState({ ghosts: part ? [part] : [], hoveredPart: null });
}

function drawing(start: Pointer, hit: SurfaceHit): Gesture {
  const { editor } = start;
  const { draw, part: template } = kitState(editor).state.entry;
  const from = endAt(start, hit, template);
  function drawn(pointer: Pointer): PartFields | null {
    const to = farEnd(pointer, from, template);
    if (!to) return null;
    return draw === 'span' ? spanning(editor, template, from, to) : covering(template, from, to);
  }
  return {
    move(pointer) {
      const part = drawn(pointer);
      editor.feedback.setState({ ghosts: part ? [part] : [] });
      if (part) showReadout(pointer, metres(part.size, ' × '));
    },
    end: (pointer) => place(editor, drawn(pointer), hit),
  };
}

export const placeTool: Tool = {
  hint: 'Click to place. Drag to draw a beam, wall, floor or roof between two points. Shift+E turns it; Escape stops.',
  places: true,
  hover,
  press(start) {
    const { editor } = start;
    const hit = pickSurface(editor, start.ray);
    const drop = (pointer: Pointer): void =>
      place(editor, underPointer(pointer), pickSurface(editor, pointer.ray));
    if (!hit || kitState(editor).state.entry.draw === 'point')
      return { click: drop, move: hover, end: drop };
    return { click: drop, ...drawing(start, hit) };
  },
};
