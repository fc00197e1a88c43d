import { tidied } from '../../../shared/authoring/edits/transform';
import {
  boundsOfPoints,
  centreOf,
  expand,
  overlap,
  type Bounds,
} from '../../../shared/geometry/bounds';
import { tidy } from '../../../shared/geometry/exactMath';
import { boundsOf, raycast } from '../../../shared/geometry/solid';
import {
  addScaled,
  distance,
  lerp,
  normalize,
  scale,
  subtract,
  UP,
  ZERO,
  type Vec3,
} from '../../../shared/geometry/vec3';
import type { PartFields } from '../../../shared/project/schema';
import type { Editor, Pointer } from '../../editor';
import {
  axesAcross,
  hitPlane,
  partsAlong,
  pickSurface,
  snapOffset,
  yawOf,
  type SurfaceHit,
} from '../../viewport';

/** Metres. A part no wider than this is a post, and drawing snaps to its axis. */
const POST_WIDTH = 0.45;
/** Metres. A beam drawn this close to a post's top goes on top of it. */
const NEAR_TOP = 0.5;
const SHORTEST = 0.05;
/** Metres beside a post, and behind a beam along the ray, within which a hit on the beam means the post. */
const BESIDE_POST = 0.1;
const BEHIND_BEAM = 1;
/** The downward part of a ray so steep that a post's side is a sliver, on which no height can be chosen. */
const FROM_ABOVE = 0.9;

/** One end of a part that is being drawn by dragging. */
export interface End {
  readonly point: Vec3;
  /** Metres that the part runs past the point, to cover the post that it is on. */
  readonly overhang: number;
  readonly onPost?: 'top' | 'side';
}

function isBeam(template: PartFields): boolean {
  return template.size[1] < POST_WIDTH;
}

function snappedPoint(pointer: Pointer, point: Vec3, axes: number[]): End {
  return {
    point: snapOffset(pointer, { bounds: { min: ZERO, max: ZERO }, offset: point, axes }),
    overhang: 0,
  };
}

function isPost({ min, max }: Bounds): boolean {
  const [width, height, depth] = subtract(max, min);
  return Math.max(width, depth) <= POST_WIDTH && height >= 2 * POST_WIDTH;
}

function isTimber(part: PartFields): boolean {
  return isBeam(part) && Math.min(part.size[0], part.size[2]) < POST_WIDTH;
}

/** The post whose top is hidden by the beam that was hit. */
function postUnder({ editor, ray }: Pointer, hit: SurfaceHit, beam: Bounds): Bounds | undefined {
  const column = boundsOfPoints([hit.point, [hit.point[0], beam.min[1], hit.point[2]]]);
  const reach = expand(column, BESIDE_POST);
  const beside = editor.stage.near(reach).filter(({ part }) => overlap(boundsOf(part), reach));
  const behind = partsAlong(editor, ray).filter((one) => one.distance < hit.distance + BEHIND_BEAM);
  return [...behind.map(({ staged }) => staged), ...beside]
    .map(({ part }) => boundsOf(part))
    .find((post) => isPost(post) && Math.abs(post.max[1] - beam.min[1]) < SHORTEST);
}

export function endAt(pointer: Pointer, hit: SurfaceHit, template: PartFields): End {
  const part = hit.staged?.part;
  const isOnBeam = part && isTimber(part) && isTimber(template);
  const post = part && (isOnBeam ? postUnder(pointer, hit, boundsOf(part)) : boundsOf(part));
  if (!post || !isPost(post)) return snappedPoint(pointer, hit.point, axesAcross(hit.normal));
  const [width, , depth] = subtract(post.max, post.min);
  const [x, , z] = centreOf(post);
  const overhang = Math.min(width, depth) / 2;
  if (!isBeam(template)) return { point: [x, post.min[1], z], overhang };
  if (post.max[1] - hit.point[1] < NEAR_TOP || -pointer.ray.direction[1] > FROM_ABOVE)
    return { point: [x, post.max[1], z], overhang, onPost: 'top' };
  const [, y] = snappedPoint(pointer, hit.point, [1]).point;
  return { point: [x, y, z], overhang, onPost: 'side' };
}

/** A beam that is nearly level is made so, at the height of its end on a post. Two tops keep their slope. */
function levelled(from: End, to: End): Vec3[] {
  const ends = [from, to];
  const tops = ends.filter(({ onPost }) => onPost === 'top');
  const leader = tops.at(0) ?? ends.find(({ onPost }) => onPost);
  const slopes = tops.length === 2 || Math.abs(from.point[1] - to.point[1]) >= NEAR_TOP;
  return ends.map(({ point: [x, y, z] }) => [x, leader && !slopes ? leader.point[1] : y, z]);
}

/** Where the drag has got to: on a part if it is over one, and otherwise level with its start. */
export function farEnd(pointer: Pointer, start: End, template: PartFields): End | null {
  const hit = pickSurface(pointer.editor, pointer.ray);
  const level = hitPlane(pointer.ray, start.point, UP);
  const onPart = hit?.staged ? endAt(pointer, hit, template) : null;
  if (
    onPart &&
    (onPart.overhang > 0 || !level || Math.abs(onPart.point[1] - start.point[1]) < NEAR_TOP)
  )
    return onPart;
  return level && snappedPoint(pointer, level, [0, 2]);
}

/** How far one can go from `origin` before meeting a part, up to `reach`. */
function clearRun(editor: Editor, origin: Vec3, direction: Vec3, reach: number): number {
  const swept = expand(boundsOfPoints([origin, addScaled(origin, direction, reach)]), 0.01);
  const entries = editor.stage
    .near(swept)
    .map((staged) => raycast(staged.solid, origin, direction)?.entry ?? Infinity);
  return Math.min(reach, ...entries.filter((entry) => entry > SHORTEST));
}

/** A beam or wall from one end to the other, stopping at whatever it would run into. */
export function spanning(
  editor: Editor,
  template: PartFields,
  from: End,
  to: End,
): PartFields | null {
  const [start, finish]: Vec3[] = isBeam(template)
    ? levelled(from, to)
    : [from.point, [to.point[0], from.point[1], to.point[2]]];
  const half = distance(start, finish) / 2;
  if (half < SHORTEST) return null;
  const along = normalize(subtract(finish, start));
  const base = lerp(start, finish, 0.5);
  const height = isBeam(template)
    ? template.size[1]
    : clearRun(editor, addScaled(base, UP, 0.001), UP, template.size[1] - 0.001) + 0.001;
  const middle = addScaled(base, UP, height / 2);
  const ahead = clearRun(editor, middle, along, half + to.overhang);
  const behind = clearRun(editor, middle, scale(along, -1), half + from.overhang);
  return {
    ...template,
    position: tidied(addScaled(middle, along, (ahead - behind) / 2)),
    size: tidied([ahead + behind, height, template.size[2]]),
    rotation: [0, yawOf(along), tidy((Math.asin(along[1]) * 180) / Math.PI)],
  };
}

/** A floor or roof over the rectangle between two corners, lying on the first. */
export function covering(template: PartFields, from: End, to: End): PartFields | null {
  const { min, max } = boundsOfPoints(
    [from, to].flatMap(({ point, overhang }) =>
      [-overhang, overhang].map((by) => addScaled(point, [1, 0, 1], by)),
    ),
  );
  const [width, , depth] = subtract(max, min);
  if (Math.min(width, depth) < SHORTEST) return null;
  const [x, , z] = centreOf({ min, max });
  const thickness = template.size[1];
  return {
    ...template,
    position: tidied([x, from.point[1] + thickness / 2, z]),
    size: tidied([width, thickness, depth]),
  };
}
