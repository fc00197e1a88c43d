import { tidy } from '../../geometry/exactMath';
import { toWorld, type Pose } from '../../geometry/pose';
import { combine, fromEuler, toEuler } from '../../geometry/quat';
import { mapVec3, type Vec3 } from '../../geometry/vec3';
import type { PartFields } from '../../project/schema';

/** From and to, in metres along one axis. */
export type Span = readonly [number, number];

/** What a part is, apart from where it is. `label` is its name without the number. */
export type Style = Partial<Omit<PartFields, 'id' | 'name' | 'position' | 'size' | 'rotation'>> & {
  readonly label: string;
  readonly kind: string;
};

export type SketchedPart = Style & Pick<PartFields, 'position' | 'size' | 'rotation'>;

export function around(centre: number, extent: number): Span {
  return [centre - extent / 2, centre + extent / 2];
}

export function middleOf([from, to]: Span): number {
  return (from + to) / 2;
}

export function extentOf([from, to]: Span): number {
  return to - from;
}

/** The spans between each mark and the next. */
export function spansBetween(marks: readonly number[]): Span[] {
  return marks.slice(1).map((to, i) => [marks[i], to]);
}

/** `count` + 1 evenly spaced marks from one end of the span to the other. */
export function divide(span: Span, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, i) => span[0] + (extentOf(span) * i) / count);
}

/** Collects parts that are drawn in a local frame, and places them in the world. */
export class Sketch {
  constructor(
    private readonly pose: Pose,
    readonly parts: SketchedPart[] = [],
  ) {}

  /** A frame within this one, which adds to the same parts. `rotation` is in degrees. */
  within(origin: Vec3, rotation: Vec3): Sketch {
    const pose = {
      position: toWorld(this.pose, origin),
      rotation: combine(this.pose.rotation, fromEuler(rotation)),
    };
    return new Sketch(pose, this.parts);
  }

  /** A part that fills these spans. */
  add(style: Style, x: Span, y: Span, z: Span): void {
    this.parts.push({
      ...style,
      position: mapVec3(toWorld(this.pose, [middleOf(x), middleOf(y), middleOf(z)]), tidy),
      size: mapVec3([extentOf(x), extentOf(y), extentOf(z)], tidy),
      rotation: mapVec3(toEuler(this.pose.rotation), tidy),
    });
  }
}
