import type { Pose } from '../../geometry/pose';
import { combine, inverse } from '../../geometry/quat';
import { distance, length } from '../../geometry/vec3';

/** The most, in metres, that a point within `radius` of a thing moves between two of its poses. */
export function travelOf(from: Pose, to: Pose, radius: number): number {
  const [x, y, z] = combine(to.rotation, inverse(from.rotation));
  return distance(to.position, from.position) + 2 * length([x, y, z]) * radius;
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
