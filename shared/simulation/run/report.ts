import type { Vec3 } from '../../geometry/vec3';
import { ACTION_SCHEMAS, type Action, type PartState } from '../../project/schema';
import { secondsAt } from '../state/clock';
import type { SimEvent } from '../state/events';
import { Hash } from './hash';
import type { Run } from './run';
import type { SimBuilding, SimPart } from '../state/parts';

export interface BuildingReport {
  readonly integrity: number;
  readonly compromisedAt: number | null;
  readonly collapsedAt: number | null;
  /** When its first part caught fire. */
  readonly ignitedAt: number | null;
}

export interface PartReport {
  readonly state: PartState;
  readonly health: number;
  /** Its centre; for a destroyed part, where that last was. */
  readonly position: Vec3;
  /** The share left, from 0 to 1. */
  readonly fuel: number;
  /** Null for a part that started loose or was destroyed where it stood. */
  readonly fellAt: number | null;
  readonly destroyedAt: number | null;
  readonly ignitedAt: number | null;
}

/** How a run stands. Times are in seconds, or null for what has not happened. */
export interface Report {
  /** Of every event and final pose. */
  readonly hash: string;
  readonly buildings: Readonly<Record<string, BuildingReport>>;
  readonly parts: Readonly<Record<string, PartReport>>;
  readonly joints: Readonly<Record<string, { readonly brokenAt: number | null }>>;
  readonly events: readonly SimEvent[];
  readonly stats: {
    readonly peakBodies: number;
    /** Alive now. */
    readonly fragments: number;
    readonly peakFireCells: number;
    /** When fire first reached its cap on cells, past which it spreads more coarsely. */
    readonly fireDetailReducedAt: number | null;
  };
}

/** To four decimals, which still names the tick. */
function timeOf(tick: number | null): number | null {
  return tick === null ? null : Math.round(secondsAt(tick) * 1e4) / 1e4;
}

/** Without unknown fields, which do nothing, or `at`, which can name one tick in many ways. */
function effectOf(action: Action): object {
  const known = Object.keys(ACTION_SCHEMAS[action.type].shape);
  return Object.fromEntries(
    Object.entries(action).filter(([name]) => name !== 'at' && known.includes(name)),
  );
}

function hashOf({ state: { log, town, seed }, rules: { pieces } }: Run): string {
  const hash = new Hash();
  for (const event of log.events) {
    hash.add(event.type === 'action' ? { ...event, action: effectOf(event.action) } : event);
  }
  for (const part of town.parts) hash.add([part.position, part.rotation, part.health, part.open]);
  // Fragments are only the look, so a run may leave them out. The seed stands for where they go.
  if (town.parts.some(({ state }) => state === 'destroyed')) hash.add(seed);
  for (const bit of pieces.bits) hash.add([bit.position, bit.rotation, bit.health]);
  return hash.toString();
}

function buildingReport(building: SimBuilding): BuildingReport {
  const first = building.parts.reduce(
    (tick, part) => Math.min(tick, part.ignitedTick ?? tick),
    Infinity,
  );
  return {
    integrity: building.integrity,
    compromisedAt: timeOf(building.compromisedTick),
    collapsedAt: timeOf(building.collapsedTick),
    ignitedAt: timeOf(first < Infinity ? first : null),
  };
}

function partReport(run: Run, part: SimPart): PartReport {
  return {
    state: part.state,
    health: part.health,
    position: part.position,
    fuel: run.burning.fuelOf(part),
    fellAt: timeOf(part.fellTick),
    destroyedAt: timeOf(part.destroyedTick),
    ignitedAt: timeOf(part.ignitedTick),
  };
}

export function reportOf(run: Run): Report {
  const { town, joints, log } = run.state;
  const { peaks } = run;
  return {
    hash: hashOf(run),
    buildings: Object.fromEntries(
      town.buildings.map((building) => [building.authored.id, buildingReport(building)]),
    ),
    parts: Object.fromEntries(town.parts.map((part) => [part.id, partReport(run, part)])),
    joints: Object.fromEntries(
      joints.map(({ authored, brokenTick }) => [authored.id, { brokenAt: timeOf(brokenTick) }]),
    ),
    events: [...log.events],
    stats: {
      peakBodies: peaks.bodies,
      fragments: run.debris.shown.size,
      peakFireCells: peaks.fireCells,
      fireDetailReducedAt: timeOf(run.burning.fire.reducedTick),
    },
  };
}
