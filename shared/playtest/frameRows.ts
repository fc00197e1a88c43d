import type { Pose } from '../geometry/pose';
import { vectorAt, type Vec3 } from '../geometry/vec3';
import { sortedById } from '../project/ids';
import type { Project } from '../project/project';
import type { ContactRule } from '../project/schema/contacts';
import type { Fixture, Piece } from '../project/schema/piece';
import {
  BIT_FIELD,
  BIT_STRIDE,
  CONTACT_FIELD,
  CONTACT_STRIDE,
  FRAGMENT_FIELD,
  FRAGMENT_STRIDE,
} from '../simulation';

/** One fragment of a frame; FRAGMENT_FIELD explains the values. */
export interface ShownFragment {
  readonly shape: number;
  readonly part: number;
  readonly pose: Pose;
  readonly size: Vec3;
  readonly opacity: number;
  readonly burnt: number;
}

/** A frame packs each kind of thing into one array, `stride` numbers to a row. */
function rowsIn<Row>(values: Float32Array, stride: number, read: (at: number) => Row): Row[] {
  return Array.from({ length: values.length / stride }, (_, row) => read(row * stride));
}

/** `field` says where in the row that starts at `at` the position and the rotation are. */
export function poseAt(values: Float32Array, at: number, field: Record<keyof Pose, number>): Pose {
  const r = at + field.rotation;
  const rotation = [values[r], values[r + 1], values[r + 2], values[r + 3]] as const;
  return { position: vectorAt(values, at + field.position), rotation };
}

export function fragmentsIn(values: Float32Array): ShownFragment[] {
  return rowsIn(values, FRAGMENT_STRIDE, (at) => ({
    shape: values[at + FRAGMENT_FIELD.shape],
    part: values[at + FRAGMENT_FIELD.part],
    pose: poseAt(values, at, FRAGMENT_FIELD),
    size: vectorAt(values, at + FRAGMENT_FIELD.size),
    opacity: values[at + FRAGMENT_FIELD.opacity],
    burnt: values[at + FRAGMENT_FIELD.burnt],
  }));
}

export interface ShownBit {
  readonly piece: Piece;
  readonly fixture: Fixture;
  readonly pose: Pose;
  readonly burnt: number;
}

export function bitsIn(values: Float32Array, { pieces }: Project): ShownBit[] {
  const library = values.length > 0 ? sortedById(pieces.values()) : [];
  return rowsIn(values, BIT_STRIDE, (at) => {
    const piece = library[values[at + BIT_FIELD.piece]];
    const fixture = piece.fixtures[values[at + BIT_FIELD.fixture]];
    const burnt = values[at + BIT_FIELD.burnt];
    return { piece, fixture, pose: poseAt(values, at, BIT_FIELD), burnt };
  });
}

/** One contact of a frame; CONTACT_FIELD explains the values. */
export interface ShownContact {
  readonly serial: number;
  readonly tick: number;
  readonly rule: ContactRule;
  readonly strength: number;
  readonly position: Vec3;
  readonly direction: Vec3;
  readonly spurt: boolean;
}

export function contactsIn(values: Float32Array, table: readonly ContactRule[]): ShownContact[] {
  return rowsIn(values, CONTACT_STRIDE, (at) => ({
    serial: values[at + CONTACT_FIELD.serial],
    tick: values[at + CONTACT_FIELD.tick],
    rule: table[values[at + CONTACT_FIELD.rule]],
    strength: values[at + CONTACT_FIELD.strength],
    position: vectorAt(values, at + CONTACT_FIELD.position),
    direction: vectorAt(values, at + CONTACT_FIELD.direction),
    spurt: values[at + CONTACT_FIELD.spurt] === 1,
  }));
}
