import { expect } from 'vitest';
import { run } from '../../electron/cli/run';
import type { Project } from '../../shared/project/project';

export async function matchwood(...argv: string[]): Promise<void> {
  let errors = '';
  const code = await run(argv, { out: () => undefined, err: (text) => (errors += text) });
  expect(code, errors).toBe(0);
}

/** Each value that is not the same, where numbers need agree only as far as Godot's 32-bit floats go. */
export function mismatches(found: unknown, wanted: unknown, place = ''): string[] {
  if (
    typeof wanted === 'object' &&
    wanted !== null &&
    typeof found === 'object' &&
    found !== null
  ) {
    const keys = Object.keys(Array.isArray(found) ? { ...found, ...wanted } : wanted);
    return keys.flatMap((key) =>
      mismatches(Reflect.get(found, key), Reflect.get(wanted, key), `${place}.${key}`),
    );
  }
  const isClose =
    typeof found === 'number' &&
    typeof wanted === 'number' &&
    Math.abs(found - wanted) <= 1e-4 * Math.max(1, Math.abs(wanted));
  return isClose || found === wanted ? [] : [`${place} is ${found}, not ${wanted}`];
}

export function debrisValues(project: Project, id: string | null) {
  const config = id === null ? undefined : project.debrisConfigs.get(id);
  if (!config) return null;
  return {
    material_type: config.materialType,
    debris_scenes: config.shapes.map((shape) => `res://debris/${shape}.tscn`),
    fragment_count_range: config.fragmentCountRange,
    fragment_mass_range: config.fragmentMassRange,
    eject_force: config.ejectForce,
    lifetime: config.lifetime,
  };
}

export function burnableValues(project: Project, id: string | null) {
  const burnable = id === null ? undefined : project.burnables.get(id);
  if (!burnable) return null;
  return {
    ignition_temp: burnable.ignitionTemp,
    max_fuel: burnable.maxFuel,
    burn_rate: burnable.burnRate,
    heat_output: burnable.heatOutput,
    smoke_production: burnable.smokeProduction,
  };
}
