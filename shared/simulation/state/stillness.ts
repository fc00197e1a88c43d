import type { Pose } from '../../geometry/pose';
import { distance } from '../../geometry/vec3';

/** The most, in metres, that a point within `radius` of a thing moves between two of its poses. */
export function travelOf(from: Pose, to: Pose, radius: number): number {
  const a = to.rotation;
  const b = from.rotation;
  // The turn between them is (x, y, z, w), and the sine of half its angle is the length of these.
  const x = -a[3] * b[0] + a[0] * b[3] - a[1] * b[2] + a[2] * b[1];
  const y = -a[3] * b[1] + a[0] * b[2] + a[1] * b[3] - a[2] * b[0];
  const z = -a[3] * b[2] - a[0] * b[1] + a[1] * b[0] + a[2] * b[3];
  return distance(to.position, from.position) + 2 * Math.sqrt(x * x + y * y + z * z) * radius;
}

/** Counts how many looks in a row have found a thing close to one pose, though it may tremble. */
export class Stillness {
  looks = 0;
  private anchor: Pose | null = null;

  /** @param tolerance metres */
  constructor(private readonly tolerance: number) {}

  look(pose: Pose, radius: number): void {
    if (this.anchor && travelOf(this.anchor, pose, radius) < this.tolerance) {
      this.looks++;
    } else {
      this.anchor = { position: pose.position, rotation: pose.rotation };
      this.looks = 0;
    }
  }

  reset(): void {
    this.anchor = null;
    this.looks = 0;
  }
}
