import { MOST_TRIES, USUAL_SCATTER, type TrySpec } from '../../shared/playtest/margin/margin';
import { grouped, quote } from '../../shared/project/names';
import type { Project } from '../../shared/project/project';
import type { Scenario } from '../../shared/project/schema';

const MOST_SCATTER = 100;

export interface ScenarioOptions {
  readonly scenario?: readonly string[];
  readonly variant?: string;
  readonly tries?: number;
  readonly scatter?: number;
  readonly engine?: 'matchwood' | 'godot';
}

export function noSuchScenario(file: string, id: string, scenarios: readonly Scenario[]): Error {
  const known = scenarios.map((scenario) => quote(scenario.id)).join(', ') || 'none';
  return new Error(`${file}: there is no scenario ${quote(id)}; it has ${known}`);
}

/** Those that `--scenario` names, in the file's order; without it, all. */
export function chosenScenarios(
  file: string,
  { scenarios }: Project,
  ids?: readonly string[],
): readonly Scenario[] {
  const missing = ids?.find((id) => !scenarios.some((scenario) => scenario.id === id));
  if (missing !== undefined) throw noSuchScenario(file, missing, scenarios);
  return ids ? scenarios.filter(({ id }) => ids.includes(id)) : scenarios;
}

/** Undefined without `--tries`. */
export function trySpecOf({ tries, scatter }: ScenarioOptions): TrySpec | undefined {
  if (tries === undefined) {
    if (scatter !== undefined) throw new Error('--scatter needs --tries.');
    return undefined;
  }
  if (tries < 1 || tries > MOST_TRIES)
    throw new Error(`--tries must be from 1 to ${grouped(MOST_TRIES)}.`);
  if ((scatter ?? 0) > MOST_SCATTER)
    throw new Error(`--scatter must be at most ${MOST_SCATTER} m.`);
  return { tries, scatter: scatter ?? USUAL_SCATTER };
}
