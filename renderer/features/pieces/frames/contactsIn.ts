import { vectorAt, type Vec3 } from '../../../../shared/geometry/vec3';
import type { ContactRule } from '../../../../shared/project/schema/contacts';
import { CONTACT_FIELD, CONTACT_STRIDE } from '../../../../shared/simulation';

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
  const contacts: ShownContact[] = [];
  for (let at = 0; at < values.length; at += CONTACT_STRIDE) {
    contacts.push({
      serial: values[at + CONTACT_FIELD.serial],
      tick: values[at + CONTACT_FIELD.tick],
      rule: table[values[at + CONTACT_FIELD.rule]],
      strength: values[at + CONTACT_FIELD.strength],
      position: vectorAt(values, at + CONTACT_FIELD.position),
      direction: vectorAt(values, at + CONTACT_FIELD.direction),
      spurt: values[at + CONTACT_FIELD.spurt] === 1,
    });
  }
  return contacts;
}
