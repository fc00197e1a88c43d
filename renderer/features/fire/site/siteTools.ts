import { atan2Degrees, tidy } from '../../../../shared/geometry/exactMath';
import { raycast, solidOf, type Placed } from '../../../../shared/geometry/solid';
import {
  add,
  addScaled,
  lerp,
  mapVec3,
  subtract,
  UP,
  ZERO,
  type Vec3,
} from '../../../../shared/geometry/vec3';
import type { Draft } from '../../../../shared/project/edit';
import { point as pointSchema } from '../../../../shared/project/schema/fields';
import { SMALLEST_ZONE, type Marker } from '../../../../shared/project/schema/site';
import {
  forwardOf,
  type Editor,
  type Gesture,
  type Pointer,
  type Ray,
  type Tool,
} from '../../../editor';
import { hitPlane, pickSurface, snapAngle, snapLength } from '../../../viewport';
import { addMarker, addWindZone, SITE_NOUNS } from './siteEdits';
import { siteAt, siteState, type SiteRef } from './siteStore';

/** Metres. */
const PERSON: Vec3 = [0.6, 1.8, 0.6];
const NEW_ZONE: Vec3 = [4, 4, 4];

function snappedLevel(pointer: Pointer, point: Vec3): Vec3 {
  return mapVec3(point, (metres, axis) => (axis === 1 ? metres : snapLength(pointer, metres)));
}

function groundUnder(pointer: Pointer): Vec3 | null {
  const hit = pickSurface(pointer.editor, pointer.ray);
  return hit && snappedLevel(pointer, hit.point);
}

function standing(feet: Vec3, size: Vec3): Placed {
  return { position: addScaled(feet, UP, size[1] / 2), size, rotation: ZERO, shape: 'box' };
}

interface Picked {
  readonly ref: SiteRef;
  readonly grip: Vec3;
}

function nearestOn(ray: Ray, table: SiteRef['table'], boxes: [string, Placed][]): Picked | null {
  let nearest: Picked | null = null;
  let least = Infinity;
  for (const [id, box] of boxes) {
    const hit = raycast(solidOf(box), ray.origin, ray.direction);
    const along = hit ? (hit.entry > 0 ? hit.entry : hit.exit) : 0;
    if (along <= 0 || along >= least) continue;
    least = along;
    nearest = { ref: { table, id }, grip: addScaled(ray.origin, ray.direction, along) };
  }
  return nearest;
}

/** The nearest marker on the ray, or else the nearest zone, which must not hide a marker inside it. */
function pickSite({ editor, ray }: Pointer): Picked | null {
  const { markers, windZones } = editor.project;
  return (
    nearestOn(
      ray,
      'markers',
      [...markers].map(([id, { position }]) => [id, standing(position, PERSON)]),
    ) ??
    nearestOn(
      ray,
      'windZones',
      [...windZones].map(([id, zone]) => [id, { ...zone, rotation: ZERO, shape: 'box' }]),
    )
  );
}

/** Selects a wind zone or a marker, and takes the pointer so that it can be dragged. */
export function selectSite(editor: Editor, ref: SiteRef): void {
  editor.selection.selectParts([]);
  siteState(editor).setState({ selected: ref });
  editor.tools.borrow(arrangeTool);
}

export const arrangeTool: Tool = {
  hint: 'Drag a wind zone or a marker to move it; hold Shift to raise or lower it. Its settings are in the World panel. Escape leaves.',
  press(pointer) {
    const { editor } = pointer;
    const picked = pickSite(pointer);
    editor.selection.selectParts([]);
    siteState(editor).setState({ selected: picked?.ref ?? null });
    const from = siteAt(editor.project, picked?.ref ?? null)?.position;
    if (!picked || !from) return {};
    const { ref, grip } = picked;
    const transaction = editor.document.beginTransaction(`Move ${SITE_NOUNS[ref.table]}`);
    return {
      move(to) {
        const [x, , z] = forwardOf(to.camera);
        const reached = hitPlane(to.ray, grip, to.shift ? [x, 0, z] : UP);
        if (!reached) return;
        const offset = mapVec3(subtract(reached, grip), (metres, axis) =>
          (axis === 1) === to.shift ? snapLength(to, metres) : 0,
        );
        const position = mapVec3(add(from, offset), tidy);
        if (!pointSchema.safeParse(position).success) return;
        transaction.update((draft) => draft.update(ref.table, ref.id, { position }));
      },
      end: () => transaction.commit(),
    };
  },
};

/** `make` is given where the press was, and where the drag has reached at that height. */
function placingTool(
  noun: string,
  hint: string,
  ghostSize: Vec3,
  make: (draft: Draft, from: Vec3, to: Vec3 | null, pointer: Pointer) => SiteRef,
): Tool {
  return {
    hint,
    hover(pointer) {
      const feet = groundUnder(pointer);
      pointer.editor.feedback.setState({ ghosts: feet ? [standing(feet, ghostSize)] : [] });
    },
    press(pressed): Gesture {
      const { editor } = pressed;
      const from = groundUnder(pressed);
      if (!from) return {};
      const transaction = editor.document.beginTransaction(`Add ${noun}`);
      const tryAt = (pointer: Pointer, dragged: boolean): SiteRef | undefined => {
        const to = dragged ? hitPlane(pointer.ray, from, UP) : null;
        editor.feedback.setState({ ghosts: [] });
        return transaction.update((draft) => make(draft, from, to, pointer));
      };
      const finish = (made: SiteRef | undefined): void => {
        transaction.commit();
        if (made) selectSite(editor, made);
      };
      return {
        click: (pointer) => finish(tryAt(pointer, false)),
        move: (pointer) => void tryAt(pointer, true),
        end: (pointer) => finish(tryAt(pointer, true)),
      };
    },
  };
}

function markerTool(kind: Marker['kind'], noun: string): Tool {
  const hint = `Click to place a ${noun}, or drag toward where they look.`;
  return placingTool(noun, hint, PERSON, (draft, from, to, pointer) => {
    const facing = to ? snapAngle(pointer, atan2Degrees(from[0] - to[0], from[2] - to[2])) : 0;
    return addMarker(draft, pointer.editor.document.newIds(), kind, from, tidy(facing));
  });
}

export const guardTool = markerTool('guard', 'guard');
export const playerTool = markerTool('player', 'player start');

export const windZoneTool = placingTool(
  'wind zone',
  'Click to place a wind zone, or drag from corner to corner.',
  NEW_ZONE,
  (draft, from, to, pointer) => {
    const corner = to ? snappedLevel(pointer, to) : from;
    const size = mapVec3(NEW_ZONE, (usual, axis) =>
      to && axis !== 1 ? Math.max(SMALLEST_ZONE, Math.abs(corner[axis] - from[axis])) : usual,
    );
    return addWindZone(
      draft,
      pointer.editor.document.newIds(),
      standing(lerp(from, corner, 0.5), size).position,
      size,
    );
  },
);
