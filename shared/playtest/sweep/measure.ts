import { tidy } from '../../geometry/exactMath';
import { likelyName, quote } from '../../project/names';
import type { Project } from '../../project/project';
import { BUILDING_TIMES } from '../../project/schema';
import type { Cell } from './sweep';

export const QUANTITIES = ['integrity', ...BUILDING_TIMES] as const;
export type Quantity = (typeof QUANTITIES)[number];

/** A number in a run's report. */
export interface Measure {
  readonly building: string;
  readonly quantity: Quantity;
}

/** Over the runs in which there was a value. `never` counts those in which it did not happen. */
export interface Spread {
  readonly min: number | null;
  readonly mean: number | null;
  readonly max: number | null;
  readonly never: number;
}

/** Reads `buildings.ID.QUANTITY`. */
export function parseMeasure(project: Project, text: string): Measure {
  const [, building = '', name] = /^buildings\.(.+)\.([^.]+)$/s.exec(text.trim()) ?? [];
  const quantity = QUANTITIES.find((one) => one === name);
  if (!quantity) {
    throw new Error(`${quote(text)} is not buildings.ID. and one of ${QUANTITIES.join(', ')}.`);
  }
  if (project.buildings.has(building)) return { building, quantity };
  const likely = likelyName(building, project.buildings.keys());
  const hint = likely === null ? '' : ` Did you mean ${quote(likely)}?`;
  throw new Error(`${text}: there is no building ${quote(building)}.${hint}`);
}

/** For each scenario that has run, by id. */
export function spreadsIn({ trials }: Cell, { building, quantity }: Measure): Map<string, Spread> {
  const valuesById = new Map<string, (number | null)[]>();
  for (const { scenario, buildings } of trials) {
    if (!buildings || !Object.hasOwn(buildings, building)) continue;
    const earlier = valuesById.get(scenario.id) ?? [];
    valuesById.set(scenario.id, [...earlier, buildings[building][quantity]]);
  }
  return new Map(
    [...valuesById].map(([id, all]): [string, Spread] => {
      const values = all.filter((value) => value !== null).map(tidy);
      const never = all.length - values.length;
      if (values.length === 0) return [id, { min: null, mean: null, max: null, never }];
      const mean = tidy(values.reduce((sum, value) => sum + value) / values.length);
      return [id, { min: Math.min(...values), mean, max: Math.max(...values), never }];
    }),
  );
}
