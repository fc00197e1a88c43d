import { tidy } from '../geometry/exactMath';
import { mean, subtract, ZERO } from '../geometry/vec3';
import type { Project } from '../project/project';
import type { Expectation, Range } from '../project/schema';
import type { Report } from '../simulation/report';

/** One comparison, worded for a person. */
export interface Check {
  readonly subject: string;
  readonly check: string;
  /** Seconds; null for the end of the run. */
  readonly at: number | null;
  readonly passed: boolean;
  readonly expected: string;
  readonly actual: string;
}

type Verdict = Pick<Check, 'passed' | 'expected' | 'actual'>;

/** So that 1 − 0.7 is still within [0.3, 0.3]. */
const ROUNDING = 1e-9;
const MISSING = 'not in the project';
const AXIS_NAMES = ['x', 'y', 'z'] as const;

function describeRange([min, max]: Range): string {
  if (min === null) return max === null ? 'anything' : `at most ${max}`;
  if (max === null) return `at least ${min}`;
  return min === max ? `${min}` : `${min} to ${max}`;
}

function within(range: Range, value: number | undefined): Verdict {
  const expected = describeRange(range);
  if (value === undefined) return { passed: false, expected, actual: MISSING };
  const holds = (shown: number): boolean =>
    shown >= (range[0] ?? -Infinity) - ROUNDING && shown <= (range[1] ?? Infinity) + ROUNDING;
  const passed = holds(value);
  // A near miss is shown in full, or it would read as a pass.
  return { passed, expected, actual: `${holds(tidy(value)) === passed ? tidy(value) : value}` };
}

function oneOf<Value>(allowed: readonly Value[], value: Value | undefined): Verdict {
  return {
    passed: value !== undefined && allowed.includes(value),
    expected: allowed.join(' or '),
    actual: value === undefined ? MISSING : `${value}`,
  };
}

function happened(expected: boolean, time: number | null | undefined): Verdict {
  return oneOf([expected], time === undefined ? undefined : time !== null);
}

function entry<Value>(table: Readonly<Record<string, Value>>, id = ''): Value | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

function meanDisplacement(
  ids: readonly string[],
  project: Project,
  report: Report,
): readonly number[] {
  const displacements = ids.map((id) => {
    const start = project.parts.get(id)?.position;
    const end = entry(report.parts, id)?.position;
    return start && end && subtract(end, start);
  });
  if (displacements.includes(undefined)) return [];
  return mean(displacements.map((displacement) => displacement ?? ZERO));
}

/** Every check that an expectation asks for, against the run as the report has it. */
export function checksOf(expectation: Expectation, project: Project, report: Report): Check[] {
  const checks: Check[] = [];
  const add = (subject: string, check: string, verdict: Verdict): void => {
    checks.push({ subject, check, at: expectation.at ?? null, ...verdict });
  };

  const { state, health, fuel, ignited } = expectation;
  const part = entry(report.parts, expectation.part);
  const partName = `part ${expectation.part}`;
  if (state) add(partName, 'state', oneOf([state].flat(), part?.state));
  if (health) add(partName, 'health', within(health, part?.health));
  if (fuel) add(partName, 'fuel', within(fuel, part?.fuel));
  if (ignited !== undefined) add(partName, 'ignited', happened(ignited, part?.ignitedAt));

  const { parts = [], moved } = expectation;
  const displacement = meanDisplacement(parts, project, report);
  AXIS_NAMES.forEach((name, axis) => {
    const range = moved?.[name];
    if (range) add(`parts ${parts.join(', ')}`, `moved ${name}`, within(range, displacement[axis]));
  });

  const { integrity, compromised, collapsed } = expectation;
  const building = entry(report.buildings, expectation.building);
  const buildingName = `building ${expectation.building}`;
  if (integrity) add(buildingName, 'integrity', within(integrity, building?.integrity));
  if (compromised !== undefined) {
    add(buildingName, 'compromised', happened(compromised, building?.compromisedAt));
  }
  if (collapsed !== undefined) {
    add(buildingName, 'collapsed', happened(collapsed, building?.collapsedAt));
  }

  const { joint, broken, objective, met, fragments } = expectation;
  if (broken !== undefined) {
    add(`joint ${joint}`, 'broken', happened(broken, entry(report.joints, joint)?.brokenAt));
  }
  // Projects hold no objectives, so one that is named is missing.
  if (met !== undefined) add(`objective ${objective}`, 'met', oneOf([met], undefined));
  if (fragments) add('scene', 'fragments', within(fragments, report.stats.fragments));
  return checks;
}
