import type { Project } from '../../project/project';
import { Simulation, tickAt } from '../../simulation';

/** Long enough for a cascade, or a run of overloaded links, to finish. */
const SECONDS = 1.5;

export interface Consequences {
  readonly falls: readonly string[];
  readonly destroyed: readonly string[];
  readonly damaged: readonly string[];
  readonly integrity: number;
  readonly compromised: boolean;
}

/**
 * What destroying one part does, by running the real rules with debris and impacts off. Parts that
 * would fall anyway are left out. Await `loadPhysics` first.
 */
export function withoutPart(project: Project, id: string): Consequences {
  const quiet = {
    ...project,
    settings: { ...project.settings, impactDamageScale: 0, bodyBudget: 0 },
  };
  const simulation = new Simulation(quiet, { seed: 1 });
  try {
    simulation.step();
    const before = simulation.report().parts;
    simulation.schedule({ type: 'damage', at: 0, part: id, amount: Number.MAX_SAFE_INTEGER });
    while (simulation.tick < tickAt(SECONDS)) simulation.step();
    const { parts, buildings } = simulation.report();
    const stood = Object.keys(parts).filter(
      (other) => other !== id && before[other].state === 'standing',
    );
    const building = buildings[project.parts.get(id)?.buildingId ?? ''];
    return {
      falls: stood.filter((other) => parts[other].state === 'loose'),
      destroyed: stood.filter((other) => parts[other].state === 'destroyed'),
      damaged: stood.filter(
        (other) => parts[other].state === 'standing' && parts[other].health < before[other].health,
      ),
      integrity: building.integrity,
      compromised: building.compromisedAt !== null,
    };
  } finally {
    simulation.dispose();
  }
}
