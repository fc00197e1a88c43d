import { cbrt, clamp } from '../../geometry/exactMath';
import { distance, normalize, scale, subtract, UP, type Vec3 } from '../../geometry/vec3';
import { MATERIAL_FLAGS } from '../../project/schema/contacts';
import type { Impact } from '../physics/port';
import type { Change } from '../state/changes';
import { tickAt } from '../state/clock';
import type { SimPart } from '../state/parts';
import type { RunState } from '../state/runState';
import type { SimJoint } from '../state/simJoint';
import { ruleFor } from './contactTable';

const CONTACT_SECONDS = 1.2;

/** Offsets in one contact's run of `PiecesFrame.contacts`. */
export const CONTACT_FIELD = {
  /** Counts up through the run. */
  serial: 0,
  tick: 1,
  /** Indexes `settings.contacts`. */
  rule: 2,
  /** From 0 to 1. */
  strength: 3,
  position: 4,
  /** The unit vector about which particles leave. */
  direction: 7,
  /** 1 for a jet from a broken joint, which runs for a while; 0 for a burst. */
  spurt: 10,
} as const;
export const CONTACT_STRIDE = 11;

/** N·s: the impact that has the full strength. */
const HARDEST = 1000;
/** The N·s that a bullet and a part's destruction count as. */
const BULLET = 10;
const BREAKING = 100;
const SPURT_STRENGTH = 0.6;
const MOST_ALIVE = 96;
/** A contact no harder than a like one within these ticks and metres is part of it. */
const MERGE_TICKS = 6;
const MERGE_DISTANCE = 0.6;

interface Contact {
  readonly serial: number;
  readonly tick: number;
  readonly rule: number;
  readonly strength: number;
  readonly position: Vec3;
  readonly direction: Vec3;
  readonly spurt: boolean;
}

function strengthOf(impulse: number): number {
  return cbrt(clamp(impulse / HARDEST, 0, 1));
}

function flagsOf(part: SimPart | null): number {
  return part ? part.material.flags : MATERIAL_FLAGS.ground;
}

/** The recent contacts, for particles and sound. Nothing in the run reads them. */
export class Contacts {
  private recent: Contact[] = [];
  private serial = 0;

  constructor(private readonly state: RunState) {}

  apply(changes: readonly Change[], impacts: readonly Impact[]): void {
    for (const change of changes) {
      if (change.type === 'destroyed') this.destroyed(change.part);
      if (change.type === 'joint' && change.joint.state !== 'intact') this.spurt(change.joint);
      if (change.type === 'bullet') {
        const { part, point, direction } = change;
        const back = part ? scale(direction, -1) : UP;
        this.add(MATERIAL_FLAGS.metal | flagsOf(part), strengthOf(BULLET), point, back, false);
      }
    }
    const { parts } = this.state;
    for (const { striker, struck, point, normal, impulse } of impacts) {
      const union = flagsOf(parts[striker]) | flagsOf(struck === null ? null : parts[struck]);
      this.add(
        union,
        strengthOf(impulse),
        point,
        normal[1] < 0 ? scale(normal, -1) : normal,
        false,
      );
    }
  }

  private destroyed(part: SimPart): void {
    if (part.lastHit.kind === 'fire') return;
    this.add(
      flagsOf(part),
      strengthOf(Math.min(BREAKING, 20 * part.mass)),
      part.position,
      UP,
      false,
    );
  }

  /** From both anchors. An end on the world spurts what the other is made of. */
  private spurt({ near, far, authored }: SimJoint): void {
    if (!authored.spurt) return;
    for (const { part, frame } of [near, far]) {
      const outward = part ? normalize(subtract(frame.position, part.position), UP) : UP;
      this.add(flagsOf(part ?? near.part), SPURT_STRENGTH, frame.position, outward, true);
    }
  }

  pack(): Float32Array {
    return new Float32Array(
      this.alive().flatMap(({ serial, tick, rule, strength, position, direction, spurt }) => [
        serial,
        tick,
        rule,
        strength,
        ...position,
        ...direction,
        Number(spurt),
      ]),
    );
  }

  private alive(): Contact[] {
    const oldest = this.state.log.tick - tickAt(CONTACT_SECONDS);
    if (this.recent.length > 0 && this.recent[0].tick < oldest) {
      this.recent = this.recent.filter(({ tick }) => tick >= oldest);
    }
    return this.recent;
  }

  private add(
    union: number,
    strength: number,
    position: Vec3,
    direction: Vec3,
    spurt: boolean,
  ): void {
    const table = this.state.project.settings.contacts;
    const row = ruleFor(table, union);
    if (!row) return;
    const [rule, tick] = [table.indexOf(row), this.state.log.tick];
    const covers = (other: Contact): boolean =>
      tick - other.tick < MERGE_TICKS &&
      other.rule === rule &&
      other.strength >= strength &&
      distance(other.position, position) < MERGE_DISTANCE;
    if (!spurt && this.alive().some(covers)) return;
    if (this.alive().length >= MOST_ALIVE) this.recent.shift();
    this.recent.push({ serial: this.serial++, tick, rule, strength, position, direction, spurt });
  }
}
