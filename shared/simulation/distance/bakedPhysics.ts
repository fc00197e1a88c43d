import type { Objective } from '../../project/schema';
import { Districts } from '../physics/districts';
import type { Physics, Readings } from '../physics/port';
import type { Change } from '../state/changes';
import type { SimBuilding, SimPart } from '../state/parts';
import type { RunState } from '../state/runState';
import { bakeOf } from './bake';
import { BakedCollapse } from './bakedCollapse';
import { isolate } from './isolate';
import { failingSide } from './side';
import { type Viewpoint } from './viewpoint';

function concerns(objective: Objective, { authored, parts }: SimBuilding): boolean {
  const named = new Set<unknown>(Object.values(objective).flat());
  return named.has(authored.id) || parts.some(({ id }) => named.has(id));
}

/** Plays far collapses from bakes, and leaves everything else to the physics that it wraps. */
export class BakedPhysics implements Physics {
  private readonly districts: Districts;
  /** Null for a building whose collapse is simulated. */
  private readonly collapses = new Map<SimBuilding, BakedCollapse | null>();

  constructor(
    private readonly physics: Physics,
    private readonly state: RunState,
    private readonly viewpoint: Viewpoint,
  ) {
    this.districts = new Districts(state);
  }

  /** True for a part that has no body in the engine, since it follows a bake. */
  plays(part: SimPart): boolean {
    return this.collapses.get(part.building)?.plays(part) ?? false;
  }

  step(changes: readonly Change[]): Readings {
    const passed = changes.flatMap((change) => {
      const building = buildingOf(change);
      return (building && this.collapseOf(building)?.intercept(change)) ?? change;
    });
    const baked = [...this.collapses].flatMap(([building, collapse]) =>
      collapse ? [collapse.step(this.state.log.tick, this.viewpoint.isFar(building))] : [],
    );
    const readings = this.physics.step([...passed, ...baked.flatMap(({ changes }) => changes)]);
    if (baked.length === 0) return readings;
    const moves = [...readings.moves, ...baked.flatMap(({ moves }) => moves)];
    return { ...readings, moves: moves.sort((a, b) => a.part - b.part) };
  }

  dispose(): void {
    this.physics.dispose();
  }

  private collapseOf(building: SimBuilding): BakedCollapse | null {
    if (building.compromised && !this.collapses.has(building)) {
      const isBaked = this.viewpoint.isFar(building) && this.isOnlyForShow(building);
      const { project } = this.state;
      const bake = isBaked ? bakeOf(isolate(project, building, failingSide(building))) : null;
      this.collapses.set(building, bake && new BakedCollapse(building, bake));
    }
    return this.collapses.get(building) ?? null;
  }

  /** Whether the way that it falls can touch no objective and no other building. */
  private isOnlyForShow(building: SimBuilding): boolean {
    const { project, town, joints } = this.state;
    // A bake is made on flat ground.
    if (!this.state.terrain.isFlat) return false;
    const isLive = (part: SimPart): boolean =>
      part.authored.explosive !== undefined || part.ignitedTick !== null;
    if (building.parts.some(isLive)) return false;
    if (project.mission.objectives.some((objective) => concerns(objective, building))) return false;
    if (joints.some(({ parts }) => parts.some((part) => part.building === building))) return false;
    const own = new Set(building.parts.map((part) => this.districts.of(part)));
    return !town.parts.some(
      (part) => part.building !== building && own.has(this.districts.of(part)),
    );
  }
}

/** The building whose bodies a change is about, if it is. */
function buildingOf(change: Change): SimBuilding | undefined {
  if ('hinge' in change) return change.hinge.a.building;
  if ('parts' in change) return change.parts[0]?.building;
  return change.type === 'push' ? change.part.building : undefined;
}
