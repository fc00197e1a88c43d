import type { World } from '@dimforge/rapier3d-deterministic-compat';
import { expand } from '../../../geometry/bounds';
import { distance } from '../../../geometry/vec3';
import { WaitingBuildings } from '../../state/scene';
import type { SimBuilding } from '../../state/parts';
import type { Body } from './body';
import type { Colliders } from './colliders';
import { Ground } from './ground';

/** Metres that a body may travel before looking ahead of it again. */
const PREPARE_DISTANCE = 2;
/** Metres: more than anything travels in a tick. */
const PREPARE_MARGIN = 2;
/** Metres. A larger body than this gets ground tiles only so far from its origin. */
const MOST_TILED_REACH = 300;

/** Gives colliders to the ground and to buildings only once something loose comes near them. */
export class StaticColliders {
  private readonly withoutColliders: WaitingBuildings;
  private readonly ground: Ground;

  constructor(
    world: World,
    buildings: readonly SimBuilding[],
    private readonly colliders: Colliders,
  ) {
    this.withoutColliders = new WaitingBuildings(buildings);
    this.ground = new Ground(world);
  }

  /** Prepares all that the body could reach before its next survey. */
  prepareAround(body: Body): void {
    const { origin, preparedAt } = body;
    if (preparedAt && distance(origin, preparedAt) < PREPARE_DISTANCE) return;
    body.preparedAt = origin;
    const reach = body.radius + PREPARE_DISTANCE + PREPARE_MARGIN;
    const point = { min: origin, max: origin };
    this.ground.layUnder(expand(point, Math.min(reach, MOST_TILED_REACH)));
    for (const { parts } of this.withoutColliders.takeIn(expand(point, reach))) {
      for (const part of parts) {
        if (part.seals && !this.colliders.of(part)) this.colliders.addStanding(part);
      }
    }
  }
}
