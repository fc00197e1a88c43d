import { tidy } from '../geometry/exactMath';
import { mean, subtract, ZERO } from '../geometry/vec3';
import type { Project } from '../project/project';
import {
  BUILDING_TIMES,
  PART_STATES,
  type Expectation,
  type PartState,
  type Range,
  type Scenario,
} from '../project/schema';
import { isExpectedIn } from '../project/variants';
import type { Report } from '../simulation';
import type { MissionStatus, ObjectiveStatus } from './mission/referee';
import { whyNotWon } from './mission/win';

/** The simulation's report, with how the mission stands. */
export type PlaytestReport = Report & MissionStatus;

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

export interface Judgement {
  readonly check: Check;
  /** True if nothing that could happen later would change whether it passes. */
  readonly final: boolean;
}

type Verdict = Pick<Check, 'passed' | 'expected' | 'actual'> & { readonly final?: boolean };

/** So that 1 − 0.7 is still within [0.3, 0.3]. */
const ROUNDING = 1e-9;
const MISSING = 'not in the project';
const AXIS_NAMES = ['x', 'y', 'z'] as const;

export function firstFailure(checks: readonly Check[]): Check | null {
  return checks.find((check) => !check.passed) ?? null;
}

export function describeRange([min, max]: Range): string {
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
  return {
    ...oneOf([expected], time === undefined ? undefined : time !== null),
    final: time !== null,
  };
}

function timeWithin(range: Range, time: number | null | undefined): Verdict {
  if (time === null) return { passed: false, expected: describeRange(range), actual: 'never' };
  return { ...within(range, time), final: true };
}

/** For a value that can only fall, and stops at 0. */
function fallingWithin(range: Range, value: number | undefined): Verdict {
  const verdict = within(range, value);
  const min = range[0] ?? 0;
  const final = verdict.passed ? min <= 0 : (value ?? 0) < min - ROUNDING;
  return { ...verdict, final: final || value === 0 };
}

/** A part only ever goes onward through PART_STATES. */
function inState(allowed: readonly PartState[], state: PartState | undefined): Verdict {
  const verdict = oneOf(allowed, state);
  const onward = state ? PART_STATES.slice(PART_STATES.indexOf(state)) : [];
  return { ...verdict, final: onward.every((next) => allowed.includes(next) === verdict.passed) };
}

function objectiveMet(expected: boolean, status: ObjectiveStatus | undefined): Verdict {
  return { ...oneOf([expected], status?.met), final: status?.decidedAt !== null };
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

function missionWon(
  expected: boolean,
  project: Project,
  scenario: Scenario,
  report: PlaytestReport,
): Verdict {
  const reason = whyNotWon(project, scenario, report);
  return {
    passed: expected === (reason === null),
    expected: `${expected}`,
    actual: reason === null ? 'true' : `false: ${reason}`,
    final: report.outcome !== null,
  };
}

/** Every check of a run that an expectation asks for, against the run as the report has it. */
export function judgementsOf(
  expectation: Expectation,
  project: Project,
  scenario: Scenario,
  report: PlaytestReport,
): Judgement[] {
  if (!isExpectedIn(project, expectation)) return [];
  const judgements: Judgement[] = [];
  const add = (subject: string, check: string, { final = false, ...verdict }: Verdict): void => {
    judgements.push({ check: { subject, check, at: expectation.at ?? null, ...verdict }, final });
  };

  const { state, health, fuel, ignited } = expectation;
  const part = entry(report.parts, expectation.part);
  const partName = `part ${expectation.part}`;
  if (state) add(partName, 'state', inState([state].flat(), part?.state));
  if (health) add(partName, 'health', fallingWithin(health, part?.health));
  if (fuel) add(partName, 'fuel', fallingWithin(fuel, part?.fuel));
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
  if (integrity) add(buildingName, 'integrity', fallingWithin(integrity, building?.integrity));
  if (compromised !== undefined) {
    add(buildingName, 'compromised', happened(compromised, building?.compromisedAt));
  }
  if (collapsed !== undefined) {
    add(buildingName, 'collapsed', happened(collapsed, building?.collapsedAt));
  }

  for (const time of BUILDING_TIMES) {
    const range = expectation[time];
    if (range) add(buildingName, time, timeWithin(range, building?.[time]));
  }

  const { joint, broken, objective, met, fragments } = expectation;
  if (broken !== undefined) {
    add(`joint ${joint}`, 'broken', happened(broken, entry(report.joints, joint)?.brokenAt));
  }
  if (met !== undefined)
    add(`objective ${objective}`, 'met', objectiveMet(met, entry(report.objectives, objective)));
  if (fragments) add('scene', 'fragments', within(fragments, report.stats.fragments));
  if (expectation.won !== undefined)
    add('scene', 'won', missionWon(expectation.won, project, scenario, report));
  return judgements;
}
