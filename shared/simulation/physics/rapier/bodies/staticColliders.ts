import { expand } from '../../../../geometry/bounds';
import { distance } from '../../../../geometry/vec3';
import { WaitingBuildings } from '../../../state/scene';
import type { SimPart } from '../../../state/parts';
import type { RunState } from '../../../state/runState';
import type { Body } from './body';
import type { Engine } from './engine';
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
    engine: Engine,
    { town, terrain }: RunState,
    private readonly prepare: (part: SimPart) => void,
  ) {
    this.withoutColliders = new WaitingBuildings(town.buildings);
    this.ground = new Ground(engine, terrain);
  }

  /** Prepares all that the body could reach before it is next asked. */
  prepareAround(body: Pick<Body, 'position' | 'radius' | 'preparedAt'>): void {
    const { position: origin, preparedAt } = body;
    if (preparedAt && distance(origin, preparedAt) < PREPARE_DISTANCE) return;
    body.preparedAt = origin;
    const reach = body.radius + PREPARE_DISTANCE + PREPARE_MARGIN;
    const point = { min: origin, max: origin };
    this.ground.layUnder(expand(point, Math.min(reach, MOST_TILED_REACH)));
    for (const { parts } of this.withoutColliders.takeIn(expand(point, reach))) {
      parts.forEach(this.prepare);
    }
  }
}
