import { FRAGMENT_FIELD, FRAGMENT_STRIDE } from '../../run/frame';

/** One field of each fragment in a frame. */
export function fragmentValues(fragments: Float32Array, field: number): number[] {
  return [...fragments].filter((_, at) => at % FRAGMENT_STRIDE === field);
}

export function heightsOf(fragments: Float32Array): number[] {
  return fragmentValues(fragments, FRAGMENT_FIELD.position + 1);
}
