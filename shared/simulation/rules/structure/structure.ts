import { normalize, subtract, ZERO } from '../../../geometry/vec3';
import type { DamageSource, Settings } from '../../../project/schema';
import { GRAVITY } from '../../state/clock';
import type { EventLog } from '../../state/eventLog';
import type { Cause, DamageKind } from '../../state/events';
import { byIndex } from '../../state/simSolid';
import type { Town } from '../../state/assemble';
import { updateIntegrity } from './integrity';
import { across, type Hit, type SimBuilding, type SimLink, type SimPart } from '../../state/parts';
import type { Release, Strain, SupportModel } from './supportModel';

/** Less than this share of its health is rounding, left over from many small blows. */
const NEGLIGIBLE_HEALTH = 1e-12;

function takeInOrder<Item extends { readonly index: number }>(items: Set<Item>): Item[] {
  if (items.size === 0) return [];
  const sorted = [...items].sort(byIndex);
  items.clear();
  return sorted;
}

function isFirstHand(kind: DamageKind): kind is 'direct' | DamageSource {
  return kind !== 'link' && kind !== 'collapse' && kind !== 'crush';
}

function multiplierFor(part: SimPart, { kind }: Hit): number {
  if (kind === 'direct' || !isFirstHand(kind)) return 1;
  return part.material.damageMultipliers[kind];
}

/** Damage, destruction, integrity and support. It only ever visits buildings that changed. */
export class Structure {
  /** Standing parts that the last verdict moved. */
  readonly leaning: SimPart[] = [];
  /** One part from each fallen section that the last verdict tore apart. */
  readonly torn: { part: SimPart; cause: Cause }[] = [];
  private readonly atZeroHealth = new Set<SimPart>();
  private readonly needIntegrity: Set<SimBuilding>;
  private readonly needSupport: Set<SimBuilding>;
  private firstUnjudgedEvent = 0;

  constructor(
    town: Town,
    private readonly settings: Settings,
    private readonly model: SupportModel,
    private readonly log: EventLog,
    private readonly onChange: (part: SimPart) => void,
  ) {
    this.needIntegrity = new Set(town.buildings);
    this.needSupport = new Set(town.buildings);
    for (const part of town.parts) {
      if (!part.authored.grounded && part.links.length === 0) part.state = 'loose';
    }
  }

  /** The only way that a part loses health. `amount` is before its material's multiplier. */
  applyDamage(part: SimPart, amount: number, hit: Hit): void {
    let lost = Math.min(part.health, amount * multiplierFor(part, hit));
    if (!(lost > 0)) return;
    if (part.health - lost < part.authored.health * NEGLIGIBLE_HEALTH) lost = part.health;
    part.health -= lost;
    part.lastHit = hit;
    if (isFirstHand(hit.kind)) part.firstHandDamage += lost;
    if (hit.kind === 'blast' || hit.kind === 'shot') part.blastDirection = hit.direction;
    if (part.standing && this.model.strain) {
      part.building.harmed = true;
      this.needSupport.add(part.building);
    }
    if (part.health === 0) this.atZeroHealth.add(part);
    if (part.standing && part.integrityCost > 0) {
      part.building.weakenedBy = hit.cause;
      this.needIntegrity.add(part.building);
    }
    this.onChange(part);
  }

  /** Destroys every part at 0 health, and those that their damage brings there. */
  destroySpentParts(): SimPart[] {
    const destroyed: SimPart[] = [];
    while (this.atZeroHealth.size > 0) {
      const round = takeInOrder(this.atZeroHealth);
      const stood = round.filter((part) => part.standing);
      for (const part of round) {
        const { kind, cause } = part.lastHit;
        const event = this.log.emit({ type: 'part_destroyed', part: part.id, by: kind }, cause);
        this.changeState(part, 'destroyed', event);
        part.destroyedBy = event;
        part.destroyedTick = this.log.tick;
        destroyed.push(part);
      }
      for (const part of stood) {
        this.damageNeighbours(part, part.firstHandDamage, 'link');
        const gaveWay = part.lastHit.kind === 'crush' && part.building.compromised;
        if (gaveWay && part.role === 'frame')
          this.dealCollapseDamage(part, (link) => link.type === 'STRUCTURAL');
      }
    }
    return destroyed;
  }

  updateIntegrity(): void {
    for (const building of takeInOrder(this.needIntegrity)) {
      const wasCompromised = building.compromised;
      updateIntegrity(building, this.log);
      if (building.compromised !== wasCompromised) this.needSupport.add(building);
    }
  }

  /** Lets go of what can no longer stand, and gives those parts. */
  releaseUnsupported(): Release[] {
    this.leaning.length = 0;
    this.torn.length = 0;
    const firstNewEvent = this.firstUnjudgedEvent;
    this.firstUnjudgedEvent = this.log.events.length;
    return takeInOrder(this.needSupport).flatMap((building) => {
      const strain = this.model.strain?.(building);
      if (strain) this.bear(building, strain);
      const wave = this.model.judge(building, firstNewEvent);
      for (const { part, cause } of wave) {
        part.movedBy = this.log.emit({ type: 'part_collapsed', part: part.id }, cause);
        part.fellTick = this.log.tick;
        this.changeState(part, 'loose', part.movedBy);
      }
      if (building.compromised) for (const { part } of wave) this.dealCollapseDamage(part);
      return wave;
    });
  }

  private bear(building: SimBuilding, strain: Strain): void {
    const { broken = [], crushed = [], moved = [], torn = [] } = strain;
    this.torn.push(...torn);
    this.needSupport.add(building);
    for (const { link, cause, utilisation } of broken) {
      const detail = { a: link.a.id, b: link.b.id, ...(utilisation && { utilisation }) };
      link.broken = true;
      link.brokenBy = this.log.emit({ type: 'link_broken', ...detail }, cause);
      building.lastChange = link.brokenBy;
    }
    for (const { part, cause } of crushed) {
      this.applyDamage(part, part.health, { kind: 'crush', cause, direction: ZERO });
    }
    for (const { part, pose } of moved) {
      part.moveTo(pose);
      this.leaning.push(part);
      this.onChange(part);
    }
  }

  private changeState(part: SimPart, state: 'loose' | 'destroyed', event: Cause): void {
    if (part.standing) {
      const { building } = part;
      part.leftBy = event;
      building.lastChange = event;
      if (part.integrityCost > 0) building.weakenedBy = event;
      if (part.role !== 'fitting') building.lastLoss = event;
      this.needIntegrity.add(building);
      this.needSupport.add(building);
    }
    part.state = state;
    this.onChange(part);
  }

  private dealCollapseDamage(part: SimPart, through?: (link: SimLink) => boolean): void {
    const amount = part.mass * (GRAVITY * this.settings.collapseDamageScale);
    this.damageNeighbours(part, amount, 'collapse', through && part.links.filter(through));
  }

  private damageNeighbours(
    part: SimPart,
    amount: number,
    kind: 'link' | 'collapse',
    links = part.links,
  ): void {
    for (const link of links) {
      const neighbour = across(link, part);
      if (link.broken || !neighbour.standing) continue;
      const direction = normalize(subtract(neighbour.position, part.position));
      const passedOn = amount * this.settings.propagation[link.type];
      this.applyDamage(neighbour, passedOn, { kind, cause: part.leftBy, direction });
    }
  }
}
