import type { Cause } from '../../state/events';
import type { Hit, SimPart } from '../../state/parts';

/**
 * The damage that each event has dealt to each part, with what went beyond its health. So an earlier
 * blow outweighs the last only if the last would not have been enough without it.
 */
export class Blows {
  private readonly dealt = new Map<SimPart, Map<Cause, number>>();

  add(part: SimPart, amount: number, { kind, cause }: Hit): void {
    const blows = this.dealt.get(part) ?? new Map<Cause, number>();
    // Weight crushes a part whatever health it has left.
    const total = kind === 'crush' ? Infinity : (blows.get(cause) ?? 0) + amount;
    this.dealt.set(part, blows.set(cause, total));
  }

  /** The event that did most to a part that is now destroyed. The last blow wins a tie. */
  takeHeaviest(part: SimPart): Cause {
    const blows = this.dealt.get(part) ?? new Map<Cause, number>();
    this.dealt.delete(part);
    let heaviest = part.lastHit.cause;
    for (const [cause, amount] of blows) {
      if (cause !== null && amount > (blows.get(heaviest) ?? 0)) heaviest = cause;
    }
    return heaviest;
  }
}
