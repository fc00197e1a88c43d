import type { Terrain } from '../../geometry/terrain';
import { sortedById } from '../../project/ids';
import type { Project } from '../../project/project';
import type { Gameplay } from '../../project/schema';
import { terrainOf } from '../../project/terrain';
import { assembleTown, type Town } from './assemble';
import type { Change } from './changes';
import { EventLog } from './eventLog';
import type { SimPart } from './parts';
import { Scene } from './scene';
import { SimJoint } from './simJoint';

/** What there is in one run. Only the rules change it. */
export class RunState {
  readonly log = new EventLog();
  readonly gameplay: Gameplay;
  readonly town: Town;
  readonly scene: Scene;
  readonly terrain: Terrain;
  /** By index: the town's parts, then every bit that a smash has made. */
  readonly parts: SimPart[];
  /** By index, which is id order. */
  readonly joints: readonly SimJoint[];
  /** Those of the tick being run. */
  readonly changes: Change[] = [];

  constructor(
    readonly project: Project,
    readonly seed: number,
  ) {
    this.gameplay = project.settings.gameplay;
    this.town = assembleTown(project);
    this.scene = new Scene(this.town.buildings);
    this.terrain = terrainOf(project);
    this.parts = [...this.town.parts];
    this.joints = sortedById(project.joints.values()).map(
      (authored, index) => new SimJoint(index, authored, project, this.town),
    );
  }

  partNamed(id: string): SimPart {
    const part = this.town.partsById.get(id);
    if (!part) throw new Error(`There is no part "${id}".`);
    return part;
  }
}
