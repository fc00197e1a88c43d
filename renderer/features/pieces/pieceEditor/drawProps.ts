import { toWorld } from '../../../../shared/geometry/pose';
import { rotate } from '../../../../shared/geometry/quat';
import { solidOf } from '../../../../shared/geometry/solid';
import {
  distance,
  dot,
  mean,
  normalize,
  subtract,
  ZERO,
  type Vec3,
} from '../../../../shared/geometry/vec3';
import { eyeOf, projectorOf, type Camera, type Editor } from '../../../editor';
import { appearanceOf, SELECTION_COLOR } from '../../../viewport';
import type { Prop } from './dropTest';

const LIGHT = normalize([0.4, 0.85, 0.35]);
const COLLIDER_COLOR = '#5fe0a0';
const GRID_LINES = 8;

export interface Picture {
  readonly props: readonly Prop[];
  /** The index of the prop to outline. */
  readonly chosen: number | null;
  /** Pairs of points. With any, the props are dimmed behind them. */
  readonly colliders: readonly Vec3[];
  /** The height of the grid, and the metres between its lines. */
  readonly floor: number;
  readonly gridStep: number;
}

/** A few dozen convex solids need no second WebGL context: faces are painted from the back. */
export function drawProps(
  editor: Editor,
  pen: CanvasRenderingContext2D,
  camera: Camera,
  picture: Picture,
): void {
  const { props, chosen, colliders, floor, gridStep } = picture;
  const [project, eye] = [projectorOf(camera), eyeOf(camera)];
  const trace = (points: readonly Vec3[]): void => {
    pen.beginPath();
    for (const at of points.map(project)) if (at) pen.lineTo(...at);
    pen.closePath();
  };
  const stroke = (points: readonly Vec3[], color: string): void => {
    trace(points);
    pen.strokeStyle = color;
    pen.stroke();
  };
  pen.clearRect(0, 0, camera.width, camera.height);
  const reach = (GRID_LINES / 2) * gridStep;
  for (let i = 0; i <= GRID_LINES; i++) {
    const at = i * gridStep - reach;
    const ends = [-reach, reach];
    const lines = [ends.map((z): Vec3 => [at, floor, z]), ends.map((x): Vec3 => [x, floor, at])];
    for (const line of lines) stroke(line, '#ffffff1c');
  }

  const faces = props.flatMap((prop, index) => {
    const { hull } = solidOf({ ...prop.shaped, size: prop.size, position: ZERO, rotation: ZERO });
    const { color } = appearanceOf(editor.project, prop);
    return hull.faces.map((face) => {
      const corners = face.corners.map((corner) => toWorld(prop, corner));
      const normal = rotate(prop.rotation, face.normal);
      const facing = dot(normal, subtract(eye, corners[0])) > 0;
      return { index, color, corners, normal, facing, depth: distance(mean(corners), eye) };
    });
  });
  pen.globalAlpha = colliders.length > 0 ? 0.35 : 1;
  const shown = faces.filter(({ facing }) => facing).sort((a, b) => b.depth - a.depth);
  for (const { color, corners, normal } of shown) {
    trace(corners);
    pen.fillStyle = `color-mix(in srgb, ${color}, black ${Math.round(22 - 22 * dot(normal, LIGHT))}%)`;
    pen.fill();
    stroke(corners, '#00000040');
  }
  pen.globalAlpha = 1;
  for (let i = 0; i < colliders.length; i += 2) stroke(colliders.slice(i, i + 2), COLLIDER_COLOR);
  for (const { index, corners } of faces) if (index === chosen) stroke(corners, SELECTION_COLOR);
}
