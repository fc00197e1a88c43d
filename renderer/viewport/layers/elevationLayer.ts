import { rotate } from '../../../shared/geometry/quat';
import { addScaled, AXES, dot, scale, UP, type Vec3 } from '../../../shared/geometry/vec3';
import {
  forwardOf,
  isElevation,
  metresPerPixel,
  orientationOf,
  type Editor,
  type Layer,
} from '../../editor';
import { LineBatch, type LineStyle } from '../drawing/lineBatch';
import { batchLayer } from './batchLayer';

const GRID: LineStyle = { color: '#5a4630', width: 0.5 };
const GROUND: LineStyle = { color: '#5a4630', width: 2 };
/** Metres beyond what the camera looks at, so that buildings stand in front of the grid. */
const BACKDROP = 200;
const GRID_STEPS = [1, 5, 25, 125, 625];
const LEAST_PIXELS_APART = 14;

/** Seen from the side without perspective the ground has no area, so a line and an upright grid stand in for it. */
export function elevationLayer(editor: Editor): Layer {
  const grid = new LineBatch(0, 0, 0.22);
  const ground = new LineBatch(0, 0.5);

  function draw(): void {
    const camera = editor.camera.state;
    if (!isElevation(camera)) return;
    const [right, forward] = [rotate(orientationOf(camera), AXES[0]), forwardOf(camera)];
    const behind = scale(forward, dot(camera.target, forward) + BACKDROP);
    const at = (across: number, height: number): Vec3 =>
      addScaled(addScaled(behind, right, across), UP, height);
    const pixel = metresPerPixel(camera);
    const [middle, halfWidth] = [dot(camera.target, right), (pixel * camera.width) / 2];
    const [left, far] = [middle - halfWidth, middle + halfWidth];
    const top = camera.target[1] + (pixel * camera.height) / 2;
    const bottom = Math.max(0, top - pixel * camera.height);
    ground.line(at(left, 0), at(far, 0), GROUND);
    const step = GRID_STEPS.find((metres) => metres >= LEAST_PIXELS_APART * pixel);
    if (step === undefined || top <= 0) return;
    for (let x = Math.ceil(left / step) * step; x < far; x += step) {
      grid.line(at(x, bottom), at(x, top), GRID);
    }
    for (let y = Math.ceil(bottom / step) * step; y < top; y += step) {
      grid.line(at(left, y), at(far, y), GRID);
    }
  }

  return batchLayer([grid, ground], () => [editor.camera.state], draw);
}
