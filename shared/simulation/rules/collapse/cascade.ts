import { across, type SimBuilding, type SimPart } from '../../state/parts';
import type { Structure } from '../structure/structure';
import { holdsInCascade } from '../structure/support';

/** The game's cascade as damage alone: a frame part with nothing under it harms its neighbours. */
export class Cascade {
  /** Ungrounded panels and fittings fail the test from the start, and so take no damage. */
  private readonly unsupported: Set<SimPart>;
  private frame: readonly SimPart[];

  constructor(
    private readonly building: SimBuilding,
    private readonly structure: Structure,
  ) {
    this.unsupported = new Set(
      building.parts.filter(({ role, authored }) => role !== 'frame' && !authored.grounded),
    );
    this.frame = building.parts.filter(
      ({ role, authored, standing, fellTick }) =>
        role === 'frame' &&
        !authored.grounded &&
        (standing || fellTick === building.compromisedTick),
    );
  }

  /** One wave. */
  step(): void {
    const { building, unsupported } = this;
    const holds = (part: SimPart): boolean => part.standing && !unsupported.has(part);
    const wave = this.frame.filter(
      (part) =>
        part.state !== 'destroyed' &&
        !part.links.some((link) => holdsInCascade(link, part) && holds(across(link, part))),
    );
    if (wave.length === 0) return;
    for (const part of wave) unsupported.add(part);
    this.frame = this.frame.filter((part) => !unsupported.has(part));
    for (const part of wave) {
      this.structure.dealCollapseDamage(part, part.leftBy ?? building.compromisedBy, unsupported);
    }
  }
}
