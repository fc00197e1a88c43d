import { expand, overlap } from '../../geometry/bounds';
import type { Pose } from '../../geometry/pose';
import { blendRotations, combine, IDENTITY, inverse } from '../../geometry/quat';
import { add, addScaled, scale, subtract, ZERO, type Vec3 } from '../../geometry/vec3';
import type { Move } from '../physics/port';
import type { Change } from '../state/changes';
import { tickAt, TICKS_PER_SECOND } from '../state/clock';
import type { SimBuilding, SimPart } from '../state/parts';
import type { Bake } from './bake';
import { bakeOrigin } from './isolate';
import { poseAt, TICKS_PER_SAMPLE, ticksIn, type Track } from './track';

/** A part eases from where it came loose onto its track over this long. */
const BLEND_TICKS = tickAt(0.75);
/** How much later than in the run a part may come loose in the bake. */
const LEAD_TICKS = tickAt(0.2);
const SUPPORT_CHECK_TICKS = tickAt(0.5);
/** Metres. A gap this small cannot be seen from afar. */
const UNSEEN_GAP = 0.1;

interface Playing {
  readonly track: Track;
  /** From the track's first pose to the one in which the part came loose. */
  readonly offset: Pose;
  ticks: number;
}

function bodyFor(part: SimPart): Change {
  return { type: 'body', parts: [part] };
}

/**
 * One far building's fall, played from its bake. A part on its track collides with nothing. It gets
 * a body if it did not fall in the bake or was destroyed in it, if a weapon pushes it, if it ends
 * with nothing to lie on, or when the viewpoint comes near.
 */
export class BakedCollapse {
  private readonly origin: Vec3;
  /** The place in the building of each part that has not started on its track. */
  private readonly unplayed: Map<SimPart, number>;
  private readonly playing = new Map<SimPart, Playing>();
  private readonly landed = new Set<SimPart>();
  private ticks = 0;
  private supportsWhenChecked = -1;

  constructor(
    private readonly building: SimBuilding,
    private readonly bake: Bake,
  ) {
    this.origin = bakeOrigin(building);
    this.unplayed = new Map(building.parts.map((part, place) => [part, place]));
  }

  plays(part: SimPart): boolean {
    return this.playing.has(part) || this.landed.has(part);
  }

  /** What the engine is told in place of a change to this building. */
  intercept(change: Change): Change[] {
    if (change.type === 'push') {
      const wasBaked = this.playing.delete(change.part) || this.landed.delete(change.part);
      return wasBaked ? [bodyFor(change.part), change] : [change];
    }
    if (change.type !== 'body') return [];
    const started = change.parts.filter((part) => this.start(part));
    const parts = change.parts.filter((part) => !this.plays(part));
    // To the engine, a part that follows a bake is gone.
    const gone = started.map((part): Change => ({ type: 'destroyed', part, bits: [] }));
    return parts.length > 0 ? [...gone, { ...change, parts }] : gone;
  }

  /** Moves the parts along their tracks, and gives bodies to those that cannot stay on them. */
  step(tick: number, far: boolean): { moves: Move[]; changes: Change[] } {
    const moves: Move[] = [];
    const freed: SimPart[] = [];
    this.ticks++;
    for (const [part, playing] of this.playing) {
      this.bake.recordUntil(playing.track.since + playing.ticks + 2 * TICKS_PER_SAMPLE);
      const ended = playing.ticks >= Math.max(BLEND_TICKS, ticksIn(playing.track));
      if (part.body && !ended) {
        moves.push(this.advance(part, playing));
        continue;
      }
      this.playing.delete(part);
      if (part.body && playing.track.cutShort) freed.push(part);
      else this.landed.add(part);
    }
    if (this.playing.size === 0 && tick % SUPPORT_CHECK_TICKS === 0) {
      for (const part of this.landed) if (!part.body) this.landed.delete(part);
      freed.push(...(far ? this.unsupported() : this.landed));
      for (const part of freed) this.landed.delete(part);
    }
    return { moves, changes: freed.map(bodyFor) };
  }

  private start(part: SimPart): boolean {
    const place = this.unplayed.get(part);
    const track = place !== undefined && this.bake.trackOf(place, this.ticks + LEAD_TICKS);
    if (!track) return false;
    this.unplayed.delete(part);
    const first = poseAt(track, 0);
    const offset = {
      position: subtract(part.position, add(first.position, this.origin)),
      rotation: combine(part.rotation, inverse(first.rotation)),
    };
    this.playing.set(part, { track, offset, ticks: 0 });
    return true;
  }

  private advance(part: SimPart, playing: Playing): Move {
    const { track, offset } = playing;
    const ticks = ++playing.ticks;
    const baked = poseAt(track, ticks);
    const offsetShare = Math.max(0, 1 - ticks / BLEND_TICKS);
    const position = addScaled(add(baked.position, this.origin), offset.position, offsetShare);
    const rotation = combine(
      blendRotations(IDENTITY, offset.rotation, offsetShare),
      baked.rotation,
    );
    const velocity = scale(subtract(position, part.position), TICKS_PER_SECOND);
    return {
      part: part.index,
      position,
      rotation,
      motion: { centre: position, velocity, spin: ZERO },
    };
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
