import { normalize, subtract } from '../../../geometry/vec3';
import type { DamageSource, Settings } from '../../../project/schema';
import { GRAVITY } from '../../state/clock';
import type { Cause, DamageKind, IntegrityLoss } from '../../state/events';
import { across, type Hit, type SimBuilding, type SimLink, type SimPart } from '../../state/parts';
import type { RunState } from '../../state/runState';
import { byIndex } from '../../state/simSolid';
import { Blows } from './blows';
import { updateIntegrity } from './integrity';
import { floating, nextWave } from './support';

/** Less than this share of its health is rounding, left over from many small hits. */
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
  return part.multipliers[kind];
}

/** Damage, destruction, integrity and support. It only ever visits buildings that changed. */
export class Structure {
  private readonly settings: Settings;
  private readonly harmed = new Set<SimBuilding>();
  private readonly blows = new Blows();
  private readonly atZeroHealth = new Set<SimPart>();
  private readonly needIntegrity: Set<SimBuilding>;
  private readonly needSupport: Set<SimBuilding>;
  private firstUnjudgedEvent = 0;

  constructor(private readonly state: RunState) {
    const { town, project } = state;
    this.settings = project.settings;
    this.needIntegrity = new Set(town.buildings);
    this.needSupport = new Set(town.buildings);
    for (const part of town.parts) {
      if (!part.authored.grounded && part.links.length === 0) part.state = 'loose';
    }
  }

  /** The only way that a part loses health. `amount` is before its multipliers. */
  applyDamage(part: SimPart, amount: number, hit: Hit): void {
    const dealt = amount * multiplierFor(part, hit);
    if (dealt > 0 && part.state !== 'destroyed') this.blows.add(part, dealt, hit);
    let lost = Math.min(part.health, dealt);
    if (!(lost > 0)) return;
    if (part.health - lost < part.authored.health * NEGLIGIBLE_HEALTH) lost = part.health;
    part.health -= lost;
    part.lastHit = hit;
    if (isFirstHand(hit.kind)) part.firstHandDamage += lost;
    if (hit.kind === 'blast' || hit.kind === 'shot') part.blastDirection = hit.direction;
    if (part.health === 0) this.atZeroHealth.add(part);
    if (part.standing) {
      this.harmed.add(part.building);
      part.damageByCause.set(hit.cause, (part.damageByCause.get(hit.cause) ?? 0) + lost);
      this.charge(part, lost, hit.kind, hit.cause);
    }
    this.state.changes.push({ type: 'damaged', part });
  }

  /** The buildings in which a standing part has lost health since the last call, by index. */
  takeHarmed(): SimBuilding[] {
    return takeInOrder(this.harmed);
  }

  /** Destroys every part at 0 health, and those that their damage brings there. */
  destroySpentParts(): SimPart[] {
    const { log } = this.state;
    const destroyed: SimPart[] = [];
    while (this.atZeroHealth.size > 0) {
      const round = takeInOrder(this.atZeroHealth);
      const stood = round.filter((part) => part.standing);
      for (const part of round) {
        const { kind, cause, by } = part.lastHit;
        const heaviest = this.blows.takeHeaviest(part);
        const blow = {
          ...(by && { against: by.id }),
          ...(heaviest !== cause && { lastBlow: cause }),
        };
        const event = log.emit(
          { type: 'part_destroyed', part: part.id, by: kind, ...blow },
          heaviest,
        );
        this.changeState(part, 'destroyed', event);
        part.destroyedBy = event;
        part.destroyedTick = log.tick;
        destroyed.push(part);
      }
      for (const part of stood) {
        this.damageNeighbours(part, part.firstHandDamage, 'link', part.leftBy);
      }
    }
    return destroyed;
  }

  updateIntegrity(): void {
    for (const building of takeInOrder(this.needIntegrity)) {
      const wasCompromised = building.compromised;
      updateIntegrity(building, this.state);
      if (building.compromised !== wasCompromised) this.needSupport.add(building);
    }
  }

  /** Lets go of what can no longer stand, and gives those parts. */
  releaseUnsupported(): SimPart[] {
    const firstNewEvent = this.firstUnjudgedEvent;
    this.firstUnjudgedEvent = this.state.log.events.length;
    return takeInOrder(this.needSupport).flatMap((building) => {
      const cascades = building.compromised && this.settings.supportModel === 'links';
      const wave = (cascades ? nextWave : floating)(building, firstNewEvent);
      for (const { part, cause } of wave) this.release(part, cause);
      if (cascades) for (const { part } of wave) this.dealCollapseDamage(part, part.leftBy);
      return wave.map(({ part }) => part);
    });
  }

  release(part: SimPart, cause: Cause): void {
    const { log, changes } = this.state;
    part.movedBy = log.emit({ type: 'part_collapsed', part: part.id }, cause);
    part.fellTick = log.tick;
    this.changeState(part, 'loose', part.movedBy);
    changes.push({ type: 'came_loose', part });
  }

  /** Breaks an overloaded link between standing parts. */
  breakLink(link: SimLink, load: { utilisation: number; under?: string }, cause: Cause): void {
    const { a, b } = link;
    link.broken = true;
    link.brokenBy = this.state.log.emit({ type: 'link_broken', a: a.id, b: b.id, ...load }, cause);
    a.building.lastChange = link.brokenBy;
    this.needSupport.add(a.building);
  }

  /** The cascade's damage, from a part that has lost its support to each neighbour not `spared`. */
  dealCollapseDamage(part: SimPart, cause: Cause, spared?: ReadonlySet<SimPart>): void {
    const amount = part.mass * (GRAVITY * this.settings.collapseDamageScale);
    this.damageNeighbours(part, amount, 'collapse', cause, spared);
  }

  private changeState(part: SimPart, state: 'loose' | 'destroyed', event: Cause): void {
    if (part.standing) {
      const { building } = part;
      part.leftBy = event;
      building.lastChange = event;
      this.charge(part, part.health, 'fall', event);
      this.needIntegrity.add(building);
      this.needSupport.add(building);
    }
    part.state = state;
  }

  /** Counts some of a standing part's health against its building's integrity. */
  private charge(part: SimPart, health: number, by: IntegrityLoss['by'], cause: Cause): void {
    const cost = (part.integrityCost * health) / part.authored.health;
    if (cost === 0) return;
    part.building.losses.push({ part: part.id, cost, by, cause });
    this.needIntegrity.add(part.building);
  }

  private damageNeighbours(
    part: SimPart,
    amount: number,
    kind: 'link' | 'collapse',
    cause: Cause,
    spared?: ReadonlySet<SimPart>,
  ): void {
    for (const link of part.links) {
      const neighbour = across(link, part);
      if (link.broken || !neighbour.standing || spared?.has(neighbour)) continue;
      const direction = normalize(subtract(neighbour.position, part.position));
      const passedOn = amount * this.settings.propagation[link.type];
      this.applyDamage(neighbour, passedOn, { kind, cause, direction });
    }
  }
}
