import { sortedById } from '../../project/ids';
import type { Project } from '../../project/project';
import type { Objective, ObjectiveOf } from '../../project/schema/mission';
import type { SimBuilding, SimPart, Simulation } from '../../simulation';
import { pathStrength } from './paths';

export type RunView = Simulation['view'];

/** How far a run has gone toward an objective's event, from 0 to 1; 1 only once it has happened. */
export type Measure = () => number;

/** The most that a measure gives while its event has not happened. */
const NEARLY = 0.99;
/** The share of a collapse that is wearing integrity down to the threshold. The rest is falling. */
const WEARING_DOWN = 0.8;
const ROUNDING = 1e-9;

function partNamed({ town }: RunView, id: string): SimPart {
  const part = town.partsById.get(id);
  if (!part) throw new Error(`An objective names the part "${id}", which does not exist.`);
  return part;
}

function buildingNamed({ town }: RunView, id: string): SimBuilding {
  const building = town.buildings.find(({ authored }) => authored.id === id);
  if (!building) throw new Error(`An objective names the building "${id}", which does not exist.`);
  return building;
}

function meanByMass(parts: readonly SimPart[], valueOf: (part: SimPart) => number): number {
  const mass = parts.reduce((sum, part) => sum + part.mass, 0);
  return mass > 0 ? parts.reduce((sum, part) => sum + part.mass * valueOf(part), 0) / mass : 0;
}

function destruction(parts: readonly SimPart[]): number {
  if (parts.every((part) => part.state === 'destroyed')) return 1;
  const left = parts.reduce((sum, part) => sum + part.health / part.authored.health, 0);
  return Math.min(NEARLY, 1 - left / parts.length);
}

function wear({ compromised, integrity, authored }: SimBuilding): number {
  if (compromised) return 1;
  return Math.min(NEARLY, (1 - integrity) / Math.max(ROUNDING, 1 - authored.compromiseThreshold));
}

function collapse(building: SimBuilding): number {
  if (building.collapsed) return 1;
  const fallen = meanByMass(building.parts, (part) => (part.standing ? 0 : 1));
  return Math.min(NEARLY, WEARING_DOWN * wear(building) + (1 - WEARING_DOWN) * fallen);
}

function burning(view: RunView, { building, share }: ObjectiveOf<'burn'>): Measure {
  const burnable = buildingNamed(view, building).parts.filter((part) => part.burnable);
  function burntShare(part: SimPart): number {
    if (part.ignitedTick === null) return 0;
    // Fire destroys a part at its worst cross-section, long before all of its fuel has gone.
    return part.state === 'destroyed' && part.lastHit.kind === 'fire' ? 1 : 1 - view.fuelOf(part);
  }
  return () => {
    const burnt = meanByMass(burnable, burntShare);
    return burnt >= share - ROUNDING ? 1 : Math.min(NEARLY, burnt / share);
  };
}

function severing(view: RunView, project: Project, { a, b }: ObjectiveOf<'sever'>): Measure {
  const [from, to] = [partNamed(view, a), partNamed(view, b)];
  let joints = sortedById(project.joints.values());
  const strength = (): number => pathStrength(from, to, joints, view.town.partsById);
  const asBuilt = strength();
  let left = asBuilt;
  let eventsSeen = 0;
  return () => {
    const news = view.log.events.slice(eventsSeen);
    eventsSeen += news.length;
    for (const event of news) {
      if (event.type === 'joint_broken') joints = joints.filter(({ id }) => id !== event.joint);
    }
    if (news.length > 0 && left > 0) left = strength();
    return left === 0 ? 1 : Math.max(0, Math.min(NEARLY, 1 - left / asBuilt));
  };
}

function harm(view: RunView, objective: ObjectiveOf<'protect'>): Measure {
  const building =
    objective.building === undefined ? null : buildingNamed(view, objective.building);
  const parts = (objective.parts ?? []).map((id) => partNamed(view, id));
  // A part that starts loose, such as a barrel, has only to survive.
  const isLost = (part: SimPart): boolean => part.state === 'destroyed' || part.fellTick !== null;
  return () => {
    if (parts.some(isLost)) return 1;
    const worst = parts.reduce((most, part) => Math.max(most, destruction([part])), 0);
    return Math.max(worst, building ? wear(building) : 0);
  };
}

/** For `protect`, the event that is measured is the loss of what it protects. */
export function measureOf(objective: Objective, project: Project, view: RunView): Measure {
  switch (objective.type) {
    case 'destroy': {
      const parts = objective.parts.map((id) => partNamed(view, id));
      return () => destruction(parts);
    }
    case 'collapse': {
      const building = buildingNamed(view, objective.building);
      return () => collapse(building);
    }
    case 'sever':
      return severing(view, project, objective);
    case 'burn':
      return burning(view, objective);
    case 'protect':
      return harm(view, objective);
  }
}
