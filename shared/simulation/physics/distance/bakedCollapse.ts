import { expand, overlap } from '../../../geometry/bounds';
import type { Pose } from '../../../geometry/pose';
import { combine, IDENTITY, inverse } from '../../../geometry/quat';
import { add, addScaled, scale, subtract, type Vec3 } from '../../../geometry/vec3';
import type { Bodies } from '../rapier/bodies';
import { AT_REST } from '../rapier/body';
import { tickAt, TICKS_PER_SECOND } from '../../state/clock';
import type { SimBuilding, SimPart } from '../../state/parts';
import type { Bake } from './bake';
import { bakeOrigin } from './isolate';
import { blendRotations, poseAt, ticksIn, type Track } from './track';

/** A part eases from where it came loose onto its track over this long. */
const BLEND_TICKS = tickAt(0.75);
const SUPPORT_CHECK_TICKS = tickAt(0.5);
/** Metres. A gap this small cannot be seen from afar. */
const UNSEEN_GAP = 0.1;
/** m/s lost in one tick, from which a part has landed. */
const LANDING_SPEED = 2;

interface Playing {
  readonly track: Track;
  /** From the track's first pose to the one in which the part came loose. */
  readonly offset: Pose;
  ticks: number;
  /** m/s, downward. */
  sinking: number;
}

/** One far building's fall, played from its bake. */
export class BakedCollapse {
  private readonly origin: Vec3;
  private readonly placeOf: ReadonlyMap<SimPart, number>;
  private readonly playing = new Map<SimPart, Playing>();
  private readonly landed = new Set<SimPart>();
  private supportsWhenChecked = -1;

  constructor(
    private readonly building: SimBuilding,
    private readonly bake: Bake,
    private readonly bodies: Bodies,
  ) {
    this.origin = bakeOrigin(building);
    this.placeOf = new Map(building.parts.map((part, i) => [part, i]));
  }

  /** Starts a part that has just come loose on its track. False if it did not fall in the bake. */
  adopt(part: SimPart): boolean {
    const track = this.bake.get(this.placeOf.get(part) ?? -1);
    if (!track) return false;
    const first = poseAt(track, 0);
    const offset = {
      position: subtract(part.position, add(first.position, this.origin)),
      rotation: combine(part.rotation, inverse(first.rotation)),
    };
    this.playing.set(part, { track, offset, ticks: 0, sinking: 0 });
    this.bodies.remove(part);
    this.bodies.place(part, part, true);
    return true;
  }

  step(tick: number): void {
    for (const [part, playing] of this.playing) {
      if (this.isPlaced(part)) this.advance(part, playing, tick);
      else this.playing.delete(part);
    }
    if (this.playing.size === 0 && tick % SUPPORT_CHECK_TICKS === 0) this.handOver();
  }

  /** False once it has been destroyed, or pushed and so given a body. */
  private isPlaced(part: SimPart): boolean {
    return part.state === 'loose' && !this.bodies.bodyOf(part);
  }

  private advance(part: SimPart, playing: Playing, tick: number): void {
    const { track, offset } = playing;
    const ticks = ++playing.ticks;
    const baked = poseAt(track, ticks);
    const offsetShare = Math.max(0, 1 - ticks / BLEND_TICKS);
    const position = addScaled(add(baked.position, this.origin), offset.position, offsetShare);
    const rotation = combine(
      blendRotations(IDENTITY, offset.rotation, offsetShare),
      baked.rotation,
    );
    const [, sinking] = scale(subtract(part.position, position), TICKS_PER_SECOND);
    const arrested = playing.sinking - sinking;
    if (arrested > LANDING_SPEED) {
      this.bodies.dust.raise(position, (part.mass * arrested * arrested) / 2, tick);
    }
    playing.sinking = sinking;
    const moving = ticks < Math.max(BLEND_TICKS, ticksIn(track));
    this.bodies.place(part, { position, rotation }, moving);
    if (moving) return;
    this.playing.delete(part);
    this.landed.add(part);
  }

  /** Gives bodies to landed parts: to all once the building is near, else to any left in the air. */
  private handOver(): void {
    for (const part of this.landed) if (!this.isPlaced(part)) this.landed.delete(part);
    for (const part of this.building.far ? this.unsupported() : this.landed) {
      this.landed.delete(part);
      this.bodies.add([part], AT_REST);
    }
  }

  /** What held a part up in the bake may have gone in this run. */
  private unsupported(): SimPart[] {
    const held = this.building.parts.filter((part) => part.standing);
    const supports = held.length + this.landed.size;
    if (supports === this.supportsWhenChecked) return [];
    this.supportsWhenChecked = supports;
    const floating = new Set(this.landed);
    const hold = (part: SimPart): void => {
      floating.delete(part);
      held.push(part);
    };
    for (const part of floating) if (part.bounds.min[1] < UNSEEN_GAP) hold(part);
    for (const support of held) {
      const reach = expand(support.bounds, UNSEEN_GAP);
      for (const part of floating) if (overlap(reach, part.bounds)) hold(part);
    }
    return [...floating];
  }
}
