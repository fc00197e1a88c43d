import { distance, length, type Vec3 } from '../../../geometry/vec3';
import type { Town } from '../../state/assemble';
import type { EventLog } from '../../state/eventLog';
import type { Cause, SimEvent } from '../../state/events';
import type { SimPart } from '../../state/parts';

/** The heat on an explosive is felt once in this many ticks. */
const FEEL_TICKS = 6;

export interface Explosion {
  readonly part: SimPart;
  readonly position: Vec3;
  readonly sticks: number;
  /** Its `part_exploded` event. */
  readonly cause: Cause;
}

export interface Heat {
  /** °C. */
  temperatureOf(part: SimPart): number;
}

/** Parts such as powder kegs. Each goes off in the tick after whatever sets it off. */
export class Explosives {
  private readonly unspent: Set<SimPart>;
  private readonly lit = new Map<SimPart, Cause>();

  constructor(
    private readonly town: Town,
    private readonly log: EventLog,
  ) {
    this.unspent = new Set(town.parts.filter((part) => part.authored.explosive));
  }

  /** Call at the end of a tick. */
  watch(heat: Heat): void {
    for (const part of this.unspent) {
      const cause = this.triggerOf(part, heat);
      if (cause === undefined) continue;
      this.unspent.delete(part);
      this.lit.set(part, cause);
    }
  }

  takeDue(): Explosion[] {
    const due = [...this.lit].map(([part, trigger]) => {
      const charge = { position: part.position, sticks: part.authored.explosive?.sticks ?? 0 };
      const cause = this.log.emit({ type: 'part_exploded', part: part.id, ...charge }, trigger);
      return { part, ...charge, cause };
    });
    this.lit.clear();
    return due;
  }

  /** Undefined while nothing has set it off. */
  private triggerOf(part: SimPart, heat: Heat): Cause | undefined {
    if (part.state === 'destroyed') return part.destroyedBy;
    if (length(part.blastDirection) > 0) return part.lastHit.cause;
    const feels = this.log.tick % FEEL_TICKS === 0;
    const limit = part.authored.explosive?.temperature ?? Infinity;
    if (part.ignitedTick === null && !(feels && heat.temperatureOf(part) >= limit))
      return undefined;
    const flames = this.log.events.flatMap((event) => {
      const place = this.flamePlaceOf(event);
      return place ? [{ id: event.id, gap: distance(place, part.position) }] : [];
    });
    return flames.length > 0 ? flames.reduce((a, b) => (b.gap <= a.gap ? b : a)).id : null;
  }

  private flamePlaceOf(event: SimEvent): Vec3 | undefined {
    if (event.type === 'part_ignited') return this.town.partsById.get(event.part)?.position;
    return event.type === 'action' && event.action.type === 'ignite'
      ? event.action.position
      : undefined;
  }
}
