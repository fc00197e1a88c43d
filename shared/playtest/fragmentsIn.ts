import type { Pose } from '../geometry/pose';
import { vectorAt, type Vec3 } from '../geometry/vec3';
import { FRAGMENT_FIELD, FRAGMENT_STRIDE } from '../simulation';

/** One fragment of a frame; FRAGMENT_FIELD explains the values. */
export interface ShownFragment {
  readonly shape: number;
  readonly part: number;
  readonly pose: Pose;
  readonly size: Vec3;
  readonly opacity: number;
  readonly burnt: number;
}

export function fragmentsIn(values: Float32Array): ShownFragment[] {
  const fragments: ShownFragment[] = [];
  for (let at = 0; at < values.length; at += FRAGMENT_STRIDE) {
    const rotation = at + FRAGMENT_FIELD.rotation;
    fragments.push({
      shape: values[at + FRAGMENT_FIELD.shape],
      part: values[at + FRAGMENT_FIELD.part],
      pose: {
        position: vectorAt(values, at + FRAGMENT_FIELD.position),
        rotation: [...vectorAt(values, rotation), values[rotation + 3]],
      },
      size: vectorAt(values, at + FRAGMENT_FIELD.size),
      opacity: values[at + FRAGMENT_FIELD.opacity],
      burnt: values[at + FRAGMENT_FIELD.burnt],
    });
  }
  return fragments;
}
