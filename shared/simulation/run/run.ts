import { ZERO } from '../../geometry/vec3';
import type { Project } from '../../project/project';
import { Bodies } from '../physics/rapier/bodies';
import { Falling } from '../rules/falling/falling';
import { Contacts } from '../effects/contacts';
import { Debris } from '../physics/debris/debris';
import type { Rehearse } from '../physics/distance/bake';
import { DistanceDetail } from '../physics/distance/distanceDetail';
import { EventLog } from '../state/eventLog';
import { Fire } from '../fire/fire';
import { fireOptionsOf } from '../fire/fireOptions';
import type { FireWorld } from '../fire/fireWorld';
import { Joints } from '../rules/joints/joints';
import { LoadFrames } from './loadFrames';
import { LoadsModel } from '../rules/loads/loadsModel';
import { Explosives } from '../rules/pieces/explosives';
import { freePartsOf } from '../state/freeParts';
import { Pieces } from '../rules/pieces/pieces';
import { Scene } from '../state/scene';
import type { SimSolid } from '../state/simSolid';
import { assembleTown, type Town } from '../state/assemble';
import { linksModel } from '../rules/structure/linksModel';
import { SimPart, type Hit } from '../state/parts';
import { Structure } from '../rules/structure/structure';

export interface PendingDamage {
  readonly part: SimPart;
  readonly amount: number;
  readonly hit: Hit;
}

/** The systems of one run, wired to each other. `Simulation` steps them in order. */
export class Run {
  readonly log = new EventLog();
  readonly town: Town;
  readonly scene: Scene;
  readonly structure: Structure;
  readonly loadFrames: LoadFrames;
  readonly bodies: Bodies;
  readonly falling: Falling;
  readonly debris: Debris;
  readonly distance: DistanceDetail;
  readonly fire: Fire<SimSolid>;
  readonly contacts: Contacts;
  readonly joints: Joints;
  readonly pieces: Pieces;
  readonly explosives: Explosives;
  /** What fire did in the last tick, for the next one to apply. */
  readonly burns: PendingDamage[] = [];
  /** Parts that look different since the last frame. Nothing in the run reads it. */
  readonly changed: Set<SimSolid>;
  /** What destroyed parts had left when they went, which fire then forgets. */
  readonly lastFuel = new Map<SimPart, number>();
  readonly peaks = { bodies: 0, fireCells: 0 };

  constructor(
    readonly project: Project,
    readonly seed: number,
    rehearse: Rehearse,
  ) {
    const { settings } = project;
    const markChanged = (solid: SimSolid): void => void this.changed.add(solid);
    this.town = assembleTown(project);
    this.changed = new Set(this.town.parts);
    this.scene = new Scene(this.town.buildings);
    const loadsModel = new LoadsModel(this.scene);
    const model = settings.supportModel === 'loads' ? loadsModel : linksModel;
    this.loadFrames = new LoadFrames(loadsModel);
    this.structure = new Structure(this.town, settings, model, this.log, markChanged);
    this.bodies = new Bodies(this.town.buildings, this.scene, markChanged);
    this.falling = new Falling(this.bodies, this.log);
    this.distance = new DistanceDetail(project, this.town.buildings, this.bodies, rehearse);
    this.debris = new Debris(project, seed, this.bodies, (gone) =>
      this.fire.solidRemoved(gone, []),
    );
    this.contacts = new Contacts(settings.contacts, this.scene, this.log);
    this.joints = new Joints(project, this.town, this.bodies, this.log, (joint) =>
      this.contacts.spurt(joint),
    );
    this.pieces = new Pieces(this);
    this.explosives = new Explosives(this.town.parts, this.log);
    for (const id of freePartsOf(project)) this.partNamed(id).state = 'loose';
    this.falling.release(this.town.parts.filter((part) => !part.standing));
    this.fire = new Fire(this.fireWorld(), fireOptionsOf(project, seed));
  }

  partNamed(id: string): SimPart {
    const part = this.town.partsById.get(id);
    if (!part) throw new Error(`There is no part "${id}".`);
    return part;
  }

  /** From 0 to 1. */
  fuelOf(part: SimPart): number {
    return this.lastFuel.get(part) ?? this.fire.fuelLeft(part);
  }

  private fireWorld(): FireWorld<SimSolid> {
    return {
      solidsIn: (bounds) => this.scene.solidsIn(bounds),
      standingIn: (bounds) => this.scene.standingIn(bounds),
      authored: (solid) => (solid instanceof SimPart ? solid.authored : undefined),
      emit: (detail, cause) => this.log.emit(detail, cause),
      burn: (part, share, cause) => {
        if (!(part instanceof SimPart)) return;
        const amount = share * part.authored.health;
        this.burns.push({ part, amount, hit: { kind: 'fire', cause, direction: ZERO } });
      },
      ignited: (part, cause) => {
        if (!(part instanceof SimPart)) return cause;
        part.ignitedTick ??= this.log.tick;
        return this.log.emit({ type: 'part_ignited', part: part.id }, cause);
      },
    };
  }
}
