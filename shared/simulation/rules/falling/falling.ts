import type { ConnectionType } from '../../../project/schema';
import type { Cause } from '../../state/events';
import { connectedGroups } from '../../state/groups';
import { AT_REST, type Motion } from '../../state/motion';
import { shownPose } from '../../state/openings';
import { across, type SimBody, type SimLink, type SimPart } from '../../state/parts';
import type { RunState } from '../../state/runState';
import { tippingMotion } from './tipping';

const TEARING_ENERGY = {
  STRUCTURAL: 'structuralTearing',
  SURFACE: 'surfaceTearing',
  WEAK: 'weakTearing',
} as const satisfies Record<ConnectionType, string>;

/** Whether a link joins two parts that move together: in one body, or across a hinge. */
export function isBinding({ a, b, broken, hinged }: SimLink): boolean {
  return !broken && a.body !== null && (a.body === b.body || (hinged === true && b.body !== null));
}

/** Keeps parts in one body for as long as links hold them together. */
export class Falling {
  private readonly damaged = new Set<SimBody>();

  constructor(private readonly state: RunState) {}

  /** Gives bodies to parts that came loose together: one for each linked group. */
  release(parts: readonly SimPart[]): void {
    for (const part of parts) this.swingAside(part);
    for (const group of connectedGroups(parts)) {
      const startedLoose = group[0].fellTick === null;
      this.makeBody(group, startedLoose ? AT_REST : tippingMotion(group));
    }
  }

  /** Without a `motion`, the body goes on as its first part was moving. */
  makeBody(parts: readonly SimPart[], motion?: Motion): void {
    const body = { parts };
    for (const part of parts) {
      this.swingAside(part);
      this.remove(part);
      part.body = body;
      this.state.scene.movable.add(part);
    }
    this.state.changes.push({ type: 'body', parts, motion });
  }

  remove(part: SimPart): void {
    if (part.body) this.damaged.add(part.body);
    part.body = null;
    this.state.scene.movable.delete(part);
  }

  breakLink(link: SimLink, cause: Cause): void {
    const { a, b } = link;
    link.broken = true;
    // One that an overload broke, and a collapse bent further, is in the log already.
    if (link.brokenBy === undefined)
      this.state.log.emit({ type: 'link_broken', a: a.id, b: b.id }, cause);
    if (a.body && a.body === b.body) this.damaged.add(a.body);
  }

  /** Spends an impact's joules on tearing links, outward from the part that was hit. */
  tear(hit: SimPart, energy: number, cause: Cause): void {
    let energyLeft = energy;
    const reached = new Set([hit]);
    for (const part of reached) {
      for (const link of part.links) {
        const other = across(link, part);
        if (isBinding(link)) {
          // A piece's fixtures come apart by their own threshold.
          if (part.authored.smash?.sheds && other.authored.smash?.sheds) continue;
          const needed = this.state.gameplay[TEARING_ENERGY[link.type]];
          if (energyLeft < needed) continue;
          energyLeft -= needed;
          this.breakLink(link, cause);
          reached.add(other);
        } else if (part.body && other.body === part.body) {
          reached.add(other);
        }
      }
    }
  }

  /** Breaks every link that binds a part to others. */
  shed(part: SimPart, cause: Cause): void {
    for (const link of part.links) if (isBinding(link)) this.breakLink(link, cause);
  }

  /** Splits the bodies that lost parts or links. The largest piece keeps the body. */
  split(): void {
    for (const body of [...this.damaged]) {
      const [kept = [], ...others] = connectedGroups(
        body.parts.filter((part) => part.body === body),
      ).sort((a, b) => b.length - a.length || a[0].index - b[0].index);
      body.parts = kept;
      for (const group of others) this.makeBody(group);
    }
    this.damaged.clear();
  }

  /** An open door starts to fall from where it is seen. */
  private swingAside(part: SimPart): void {
    if (!part.open) return;
    part.moveTo(shownPose(part));
    part.open = false;
  }
}
