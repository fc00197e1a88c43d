import { displayName, type Project } from '../../../shared/project/project';
import type { Action } from '../../../shared/project/schema';
import type { DamageKind, SimEvent } from '../../../shared/simulation/events';
import { countOf } from '../../wording';

const DESTROYED_BY: Record<DamageKind, string> = {
  direct: 'was destroyed',
  blast: 'was blown apart',
  shot: 'was shot to pieces',
  impact: 'broke on impact',
  fire: 'burnt through',
  link: 'went with its neighbour',
  collapse: 'was torn apart by the collapse',
};

function describeAction(action: Action, name: (id: string) => string): string {
  switch (action.type) {
    case 'damage':
      return `${name(action.part)} took ${action.amount} damage`;
    case 'dynamite':
      return `${countOf(action.sticks, 'stick')} of dynamite went off`;
    case 'shot':
      return 'A shot was fired';
    case 'ignite':
      return 'A torch was lit';
    case 'water':
    case 'oil':
      return `${countOf(action.litres, 'litre')} of ${action.type} went down`;
    case 'open':
      return `${name(action.part)} was opened`;
    case 'close':
      return `${name(action.part)} was closed`;
    case 'wind':
      return 'The wind changed';
  }
}

/** Null for an event that the log leaves to the integrity bars. */
export function describeEvent(project: Project, event: SimEvent): string | null {
  const name = (id: string): string => displayName(project.parts.get(id) ?? { id });
  const building = (id: string): string => displayName(project.buildings.get(id) ?? { id });
  switch (event.type) {
    case 'action':
      return describeAction(event.action, name);
    case 'part_destroyed':
      return `${name(event.part)} ${DESTROYED_BY[event.by]}`;
    case 'part_collapsed':
      return `${name(event.part)} came loose`;
    case 'part_ignited':
      return `${name(event.part)} caught fire`;
    case 'structure_compromised':
      return `${building(event.building)} is compromised`;
    case 'structure_collapsed':
      return `${building(event.building)} has collapsed`;
    default:
      return null;
  }
}
