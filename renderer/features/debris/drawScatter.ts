import { scaleHull } from '../../../shared/geometry/hull';
import { fromEuler, inverse } from '../../../shared/geometry/quat';
import { unitHull } from '../../../shared/geometry/shapes';
import { scale } from '../../../shared/geometry/vec3';
import { fragmentsIn, type ShownFragment } from '../../../shared/playtest/frameRows';
import type { FragmentShape } from '../../../shared/simulation';
import { flatFaces } from '../../viewport';

const PITCH_DEGREES = 24;
const TO_VIEW = inverse(fromEuler([-PITCH_DEGREES, 0, 0]));
const GROUND_SQUASH = Math.sin((PITCH_DEGREES * Math.PI) / 180);
/** Metres between rings. The first that reaches the farthest fragment is used. */
const RING_STEPS = [0.5, 1, 2, 3, 4, 5, 8, 10, 20];
const RINGS = 3;
/** CSS pixels. Smaller fragments are drawn enlarged, so that their shapes can be seen. */
const LEAST_LENGTH = 9;
const MARGIN = 10;

export interface ScatterScene {
  readonly shapes: readonly FragmentShape[];
  readonly color: string;
  /** Metres. */
  readonly farthest: number;
}

/** The context's origin is the foot of the target. `zoom` is in pixels a metre. */
function drawRings(context: CanvasRenderingContext2D, step: number, zoom: number): void {
  const style = getComputedStyle(context.canvas);
  context.strokeStyle = style.getPropertyValue('--hover');
  context.fillStyle = style.getPropertyValue('--dim');
  context.font = `10px ${style.fontFamily}`;
  context.textAlign = 'center';
  for (let ring = 1; ring <= RINGS; ring++) {
    const radius = ring * step * zoom;
    context.beginPath();
    context.ellipse(0, 0, radius, radius * GROUND_SQUASH, 0, 0, 2 * Math.PI);
    context.stroke();
    context.fillText(`${ring * step} m`, 0, radius * GROUND_SQUASH + 3);
  }
  context.fillRect(-1, -1, 2, 2);
}

function drawFragment(
  context: CanvasRenderingContext2D,
  { shape, pose, size, opacity }: ShownFragment,
  { shapes, color }: ScatterScene,
  zoom: number,
): void {
  const shownSize = scale(size, Math.max(1, LEAST_LENGTH / (Math.max(...size) * zoom)));
  const [x, , z] = pose.position;
  context.globalAlpha = opacity;
  context.fillStyle = '#0009';
  context.fillRect(x * zoom - 2, z * zoom * GROUND_SQUASH, 4, 2);
  const hull = unitHull({ shape: 'convex', points: shapes[shape].points });
  const solid = { ...pose, hull: scaleHull(hull, shownSize) };
  for (const { corners, fill } of flatFaces(solid, color, TO_VIEW)) {
    context.beginPath();
    for (const [right, up] of corners) context.lineTo(right * zoom, -up * zoom);
    context.fillStyle = fill;
    context.fill();
  }
}

/** Draws one frame of a trial from the south, over rings that mark distances on the ground. */
export function drawScatter(
  canvas: HTMLCanvasElement,
  fragments: Float32Array | undefined,
  scene: ScatterScene,
): void {
  const context = canvas.getContext('2d');
  const { clientWidth: width, clientHeight: height } = canvas;
  if (!context || width <= 2 * MARGIN) return;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const step = RING_STEPS.find((metres) => RINGS * metres >= scene.farthest) ?? scene.farthest;
  const outerRadius = Math.min(width / 2 - MARGIN, height);
  const zoom = outerRadius / (RINGS * step);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(width / 2, height - MARGIN - outerRadius * GROUND_SQUASH);
  drawRings(context, step, zoom);
  const backToFront = fragmentsIn(fragments ?? new Float32Array()).sort(
    (a, b) => a.pose.position[2] - b.pose.position[2],
  );
  for (const fragment of backToFront) drawFragment(context, fragment, scene, zoom);
}
