import type { World } from '@dimforge/rapier3d-deterministic-compat';
import { expand } from '../../geometry/bounds';
import { distance } from '../../geometry/vec3';
import { WaitingBuildings } from '../scene';
import type { SimBuilding } from '../structure/state';
import type { Body } from './body';
import type { Colliders } from './colliders';
import { Ground } from './ground';

/** Metres that a body may travel before looking ahead of it again. */
const SURVEY_DISTANCE = 2;
/** Metres: more than anything travels in a tick. */
const SURVEY_MARGIN = 2;
/** Metres. A larger body than this gets ground tiles only so far from its origin. */
const MOST_TILED_REACH = 300;

/** Gives colliders to the ground and to buildings only once something loose comes near them. */
export class Surveyor {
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
  survey(body: Body): void {
    const { origin, surveyedAt } = body;
    if (surveyedAt && distance(origin, surveyedAt) < SURVEY_DISTANCE) return;
    body.surveyedAt = origin;
    const reach = body.radius + SURVEY_DISTANCE + SURVEY_MARGIN;
    const point = { min: origin, max: origin };
    this.ground.layUnder(expand(point, Math.min(reach, MOST_TILED_REACH)));
    for (const { parts } of this.withoutColliders.takeIn(expand(point, reach))) {
      for (const part of parts) {
        if (part.seals && !this.colliders.of(part)) this.colliders.addStanding(part);
      }
    }
  }
}
