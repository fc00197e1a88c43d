import { liftToFloor, offsetToHang, shifted } from '../../../shared/authoring/arranging/hanging';
import { addBuilding } from '../../../shared/authoring/edits/buildings';
import { paste, pasteAsBuildings } from '../../../shared/authoring/edits/clip';
import { holeOf, makesHole } from '../../../shared/authoring/edits/holes';
import { mountOn } from '../../../shared/authoring/edits/mounting';
import { isWall, setIntoWall } from '../../../shared/authoring/edits/openings';
import { standingOnOrigin } from '../../../shared/authoring/edits/prefabs';
import { rotateParts, tidied } from '../../../shared/authoring/edits/transform';
import { expand, unionOf } from '../../../shared/geometry/bounds';
import { fromEuler } from '../../../shared/geometry/quat';
import { boundsOf, solidOf, worldVertices } from '../../../shared/geometry/solid';
import { add, subtract, ZERO, type Vec3 } from '../../../shared/geometry/vec3';
import { partsOf } from '../../../shared/project/derived';
import { Draft } from '../../../shared/project/edit';
import type { Project } from '../../../shared/project/project';
import type { Editor, Pointer, Tool } from '../../editor';
import { offsetToRest, pickSurface, yawOf, type SurfaceHit } from '../../viewport';

export interface Stamp {
  /** The undo step's name. */
  readonly label: string;
  readonly clip: Project;
  /** True if its buildings are placed as new ones, and not added to an existing one. */
  readonly asBuildings?: boolean;
  /** True if the tool stays for another after each click. */
  readonly repeats?: boolean;
  /** For one that hangs on a wall, and turns with it: a prefab's `facing`. */
  readonly facing?: number;
  /** For one that is made to measure: its parts, in their place. Null takes `clip` as it is. */
  readonly fit?: (pointer: Pointer, hit: SurfaceHit) => Project | null;
}

interface Aim {
  readonly stamp: Project;
  readonly offset: Vec3;
}

/** Metres round a hung stamp within which parts may be in its way. */
const HANGING_REACH = 0.5;

function turned(clip: Project, yaw: number): Project {
  const draft = new Draft(clip);
  if (yaw !== 0) rotateParts(draft, clip.parts.keys(), ZERO, fromEuler([0, yaw, 0]));
  return draft.project;
}

function resting(pointer: Pointer, hit: SurfaceHit, stamp: Project): Aim {
  const corners = [...stamp.parts.values()].flatMap((part) => worldVertices(solidOf(part)));
  return { stamp, offset: offsetToRest(pointer, hit, corners) };
}

/** Flat against the face, and level with the floor behind it if it has a deck. */
function hanging(pointer: Pointer, hit: SurfaceHit, stamp: Project, facing: number): Aim {
  const { project, stage } = pointer.editor;
  const rested = resting(pointer, hit, stamp).offset;
  const building = partsOf(project, hit.staged?.part.buildingId ?? '');
  const lift = liftToFloor(shifted(stamp.parts.values(), rested), building, hit.point[1]);
  const lifted = add(rested, [0, lift, 0]);
  const parts = shifted(stamp.parts.values(), lifted);
  const nearby = stage.near(expand(unionOf(parts.map(boundsOf)), HANGING_REACH));
  const push = offsetToHang(
    parts,
    nearby.map(({ part }) => part),
    hit.point,
    facing,
  );
  return { stamp, offset: tidied(add(lifted, push)) };
}

/** Places a set of parts where the designer clicks, with a ghost beforehand. */
function stampTool(
  editor: Editor,
  { label, clip, asBuildings, repeats, facing, fit }: Stamp,
): Tool {
  const upright = standingOnOrigin(clip);
  const byYaw = new Map<number, Project>();
  const maker = upright.parts.find(makesHole);
  const hole = maker && !upright.parts.some(isWall) ? holeOf(upright, maker) : null;

  function at(yaw: number): Project {
    const stamp = byYaw.get(yaw) ?? turned(upright, yaw);
    byYaw.set(yaw, stamp);
    return stamp;
  }

  /** Doors and windows go into a wall, as they do from the kit. */
  function inWall(pointer: Pointer, hit: SurfaceHit): Aim | null {
    const wall = hit.staged?.part;
    if (!maker || !hole || !wall || !isWall(wall) || !hole.cuts(wall)) return null;
    const opening = { ...maker, ...hole.box, kind: maker.kind === 'window' ? 'window' : 'door' };
    const point = offsetToRest(pointer, hit, [ZERO]);
    const { position, rotation } = setIntoWall(opening, wall, point);
    const stamp = at(
      rotation[1] - hole.box.rotation[1] + (editor.tools.state.placeYaw >= 180 ? 180 : 0),
    );
    const from = holeOf(stamp, stamp.parts.get(maker.id, maker))?.box.position ?? ZERO;
    return { stamp, offset: tidied(subtract(position, from)) };
  }

  function aim(pointer: Pointer, hit: SurfaceHit): Aim {
    const fitted = fit?.(pointer, hit);
    if (fitted) return { stamp: fitted, offset: ZERO };
    const [x, y, z] = hit.normal;
    const isUpright = Math.abs(y) < 0.1 && !asBuildings;
    const outward = yawOf([z, 0, -x]);
    return (
      (isUpright ? inWall(pointer, hit) : null) ??
      (isUpright && facing !== undefined
        ? hanging(pointer, hit, at(outward - facing), outward)
        : resting(pointer, hit, at(editor.tools.state.placeYaw)))
    );
  }

  function hover(pointer: Pointer): void {
    const hit = pickSurface(editor, pointer.ray);
    const aimed = hit && aim(pointer, hit);
    editor.feedback.setState({
      ghosts: aimed ? shifted(aimed.stamp.parts.values(), aimed.offset) : [],
    });
  }

  function click(pointer: Pointer): void {
    const hit = pickSurface(editor, pointer.ray);
    if (!hit) return;
    const { stamp, offset } = aim(pointer, hit);
    const on = hit.staged?.part;
    const newId = editor.document.newIds();
    const ids = editor.edit(label, (draft) => {
      if (asBuildings) return pasteAsBuildings(draft, stamp, offset, newId);
      const buildingId =
        on?.buildingId ?? editor.selection.state.building ?? addBuilding(draft, newId);
      const pasted = paste(draft, stamp, { offset, newId, buildingFor: () => buildingId });
      if (on) mountOn(draft, pasted, on, isHungOn(hit));
      return pasted;
    });
    if (ids) editor.selection.selectParts(ids);
    if (!repeats) editor.tools.borrow(null);
  }

  return {
    hint: 'Click to place it. Shift+E turns it; Escape stops.',
    places: true,
    hover,
    press: () => ({ click, move: hover, end: click }),
  };
}

/** True on a wall or under a ceiling, where nothing stays without a link. */
export function isHungOn({ normal }: SurfaceHit): boolean {
  return normal[1] < 0.5;
}

export function beginStamping(editor: Editor, stamp: Stamp): void {
  editor.tools.setState({ borrowed: stampTool(editor, stamp), placeYaw: 0 });
}
