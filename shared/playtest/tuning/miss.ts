import { clamp } from '../../geometry/exactMath';
import type { Project } from '../../project/project';
import type { Expectation, Range, Scenario } from '../../project/schema';
import { isExpectedIn } from '../../project/variants';
import type { JobResult } from '../jobs/job';
import { neededObjectives } from '../mission/referee';

function outside([min, max]: Range, value: number): number {
  return Math.max(0, (min ?? -Infinity) - value, value - (max ?? Infinity));
}

function missOn(
  expectation: Expectation,
  scenario: Scenario,
  project: Project,
  result: JobResult,
): number {
  const { building: id = '', objective = '', compromised, collapsed, integrity, met } = expectation;
  if (expectation.won) {
    const goals = neededObjectives(project.mission.objectives).filter(
      ({ type }) => type !== 'protect',
    );
    return Math.max(0, ...goals.map((goal) => 1 - result.objectives[goal.id].progress));
  }
  if (met && Object.hasOwn(result.objectives, objective))
    return 1 - result.objectives[objective].progress;
  const threshold = project.buildings.get(id)?.compromiseThreshold;
  if (threshold === undefined) return 0;
  const building = result.buildings[id];
  const due = Math.max(expectation.at ?? scenario.duration, 1e-3);
  const shortfall =
    building.compromisedAt === null
      ? (building.integrity - threshold) / Math.max(1e-3, 1 - threshold)
      : 0;
  const earliness = Math.max(0, 1 - (building.compromisedAt ?? due) / due);
  const misses = [
    (compromised ?? collapsed) === true ? shortfall : 0,
    compromised === false ? earliness : 0,
    integrity ? outside(integrity, building.integrity) : 0,
    ...(['ignitedAt', 'compromisedAt', 'collapsedAt'] as const).map((time) => {
      const range = expectation[time];
      return range ? outside(range, building[time] ?? 2 * due) / due : 0;
    }),
  ];
  return Math.max(...misses);
}

/** 0 for a pass. A failure scores from 1 to 2 by how far off it was, which steers a search. */
export function missOf(scenario: Scenario, project: Project, result: JobResult): number {
  if (result.passed) return 0;
  const misses = scenario.expect.map((expectation) =>
    isExpectedIn(project, expectation) ? missOn(expectation, scenario, project, result) : 0,
  );
  return 1 + clamp(Math.max(...misses), 0, 1);
}
