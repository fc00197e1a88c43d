import { expand } from '../../geometry/bounds';
import { cbrt, clamp } from '../../geometry/exactMath';
import { contains } from '../../geometry/solid';
import { distance, normalize, scale, subtract, UP, type Vec3 } from '../../geometry/vec3';
import { MATERIAL_FLAGS, type ContactRule } from '../../project/schema/contacts';
import { tickAt } from '../state/clock';
import type { EventLog } from '../state/eventLog';
import type { SimEvent } from '../state/events';
import { bulletPathOf } from '../rules/weapons/bulletPath';
import type { SimJoint } from '../state/simJoint';
import type { Scene } from '../state/scene';
import { SimPart } from '../state/parts';
import { ruleFor } from './contactTable';
import type { Knock } from './knock';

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
/** Metres from a part within which a bullet has hit it. */
const SKIN = 0.001;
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

  constructor(
    private readonly table: readonly ContactRule[],
    private readonly scene: Scene,
    private readonly log: EventLog,
  ) {}

  knocked({ first, second, point, normal, impulse }: Knock): void {
    const upward = normal[1] < 0 ? scale(normal, -1) : normal;
    this.add(flagsOf(first) | flagsOf(second), strengthOf(impulse), point, upward, false);
  }

  /** A bullet is metal. Call before what the bullets destroyed has gone. */
  bulletsAmong(events: readonly SimEvent[]): void {
    for (const event of events) {
      const [muzzle, hit] = ('hit' in event && bulletPathOf(event)) || [];
      if (!muzzle || !hit) continue;
      const part = this.scene
        .solidsIn(expand({ min: hit, max: hit }, SKIN))
        .filter((solid) => solid instanceof SimPart)
        .find((solid) => contains(solid, hit, SKIN));
      const back = part ? normalize(subtract(muzzle, hit), UP) : UP;
      this.add(MATERIAL_FLAGS.metal | flagsOf(part ?? null), strengthOf(BULLET), hit, back, false);
    }
  }

  destroyed(part: SimPart): void {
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
  spurt({ near, far }: SimJoint): void {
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
    const oldest = this.log.tick - tickAt(CONTACT_SECONDS);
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
    const row = ruleFor(this.table, union);
    if (!row) return;
    const [rule, tick] = [this.table.indexOf(row), this.log.tick];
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
