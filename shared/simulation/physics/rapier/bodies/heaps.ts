import { expand, overlap, unionOf, type Bounds } from '../../../../geometry/bounds';
import { Stillness } from '../../../state/stillness';
import type { Body } from './body';

/** Metres within which two bodies may be touching. */
const NEAR = 0.1;
export const LOOK_TICKS = 12;
const LOOKS_IN_SPELL = 6;
export const SPELL_TICKS = LOOK_TICKS * LOOKS_IN_SPELL;
/** Metres in a spell. Within the first a body only trembles; within the second it creeps. */
const TREMBLING = 0.04;
const CREEPING = 0.2;
const MOST_CREEPING_SPELLS = 4;

/** Tells when a body has stalled: it has only trembled for a spell, or only crept for several. */
export class StallWatch {
  private readonly trembling = new Stillness(TREMBLING);
  private readonly creeping = new Stillness(CREEPING);
  private creepingSpells = 0;

  look(body: Body): void {
    this.trembling.look(body, body.radius);
    this.creeping.look(body, body.radius);
  }

  /** Ends a spell. */
  hasStalled(): boolean {
    const [trembled, crept] = [this.trembling, this.creeping].map((stillness) => {
      const { looks } = stillness;
      stillness.reset();
      return looks >= LOOKS_IN_SPELL - 1;
    });
    this.creepingSpells = crept ? this.creepingSpells + 1 : 0;
    return trembled || this.creepingSpells >= MOST_CREEPING_SPELLS;
  }
}

/**
 * The bodies that have stalled, and that no chain of contacts or joints may tie to one that has not.
 * A heap must sleep whole: the engine stops solving the contacts of a body put to sleep alone, which
 * then sinks into the heap and bursts out of it.
 */
export function stalledHeaps<Each extends Body>(watches: ReadonlyMap<Each, StallWatch>): Each[] {
  const still = new Set(
    [...watches].flatMap(([body, watch]) => (watch.hasStalled() ? [body] : [])),
  );
  const restless = [...watches.keys()].filter((body) => !still.has(body));
  const boundsOf = ({ members }: Each): Bounds =>
    unionOf([...members.keys()].map(({ bounds }) => bounds));
  const stalled = new Map([...still].map((body) => [body, boundsOf(body)]));
  for (const body of restless) {
    const reach = expand(boundsOf(body), NEAR);
    for (const [other, bounds] of stalled) {
      if (!overlap(reach, bounds) && !(body.joints > 0 && other.joints > 0)) continue;
      stalled.delete(other);
      restless.push(other);
    }
  }
  return [...stalled.keys()];
}
