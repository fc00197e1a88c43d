import type { Vec3 } from '../../geometry/vec3';
import { UNBREAKABLE } from './rigs';
import { box } from './runs';

/** Metres from one joint to the next, and kilograms. */
export const PITCH = 0.1;
export const LINK_MASS = 0.05;

interface ChainOptions {
  readonly links: number;
  readonly from: Vec3;
  /** A unit vector along X or Y. */
  readonly along?: Vec3;
  /** The part that it hangs from. Left out, that is the world. */
  readonly holder?: string;
  /** Kilograms at its end, in the part `lamp`. */
  readonly lamp?: number;
  readonly type?: 'revolute' | 'distance';
}

/** The joints' ids sort from the holder outward. */
export function chain({
  links,
  from,
  along = [0, -1, 0],
  holder,
  lamp,
  type = 'revolute',
}: ChainOptions): { parts: object[]; joints: object[] } {
  const at = (pitches: number): number[] => from.map((x, i) => x + along[i] * pitches * PITCH);
  const ids = Array.from({ length: links }, (_, i) => `link-${String(i).padStart(3, '0')}`);
  const size = along.map((share) => (share ? 0.06 : 0.03));
  const parts = ids.map((id, i) => box(id, at(i + 0.5), size, { mass: LINK_MASS, health: 1e6 }));
  if (lamp) parts.push(box('lamp', at(links + 1.2), [0.2, 0.2, 0.2], { mass: lamp, health: 1e6 }));
  const slack = type === 'distance' ? 0.2 : 0;
  const joints = [...ids, ...(lamp ? ['lamp'] : [])].map((a, i) => ({
    id: `joint-${String(i).padStart(3, '0')}`,
    type,
    a,
    b: ids[i - 1] ?? holder,
    anchor: at(i + slack),
    ...(type === 'distance' && { anchorB: at(i - slack) }),
    axis: [0, 0, 1],
    ...UNBREAKABLE,
  }));
  return { parts, joints };
}
