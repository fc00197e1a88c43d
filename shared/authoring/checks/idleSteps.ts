import { canOpen } from '../../project/derived';
import { LIMITS } from '../../project/schema/limits';
import { displayName, type Project } from '../../project/project';
import type { Scenario } from '../../project/schema';
import { tickAt } from '../../simulation';
import { changeScenario } from '../edits/scenarios';
import { fixBy, type Finding } from './check';

function pastTheEnd(scenario: Scenario): Finding[] {
  const { id, actions, expect, duration } = scenario;
  const end = tickAt(duration);
  const late = [
    ...actions.map(({ at }) => at).filter((at) => tickAt(at) >= end),
    ...expect.map(({ at = 0 }) => at).filter((at) => tickAt(at) > end),
  ];
  if (late.length === 0) return [];
  const last = late.reduce((a, b) => Math.max(a, b));
  const enough = Math.min(LIMITS.scenarioSeconds, Math.floor(last) + 1);
  const lengthen = fixBy(`Run it for ${enough} s`, changeScenario, id, () => ({
    duration: enough,
  }));
  const dropLate = fixBy('Delete the late steps', changeScenario, id, () => ({
    actions: actions.filter(({ at }) => tickAt(at) < end),
    expect: expect.filter(({ at = 0 }) => tickAt(at) <= end),
  }));
  return [
    {
      /** A scenario ends before one of its actions or expectations is due. */
      code: 'step-after-end',
      message: `The scenario ${displayName(scenario)} ends at ${duration} s, before its step at ${last} s. A late action never happens, and a late check is made at the end.`,
      subject: { kind: 'scenario', id },
      fix: enough > last ? lengthen : dropLate,
    },
  ];
}

function opensNothing({ parts }: Project, scenario: Scenario): Finding[] {
  return scenario.actions.flatMap((action) => {
    const part = (action.type === 'open' || action.type === 'close') && parts.get(action.part);
    if (!part || canOpen(part)) return [];
    return {
      /** A scenario opens or closes a part that is not a door or a window. */
      code: 'cannot-open',
      message: `The scenario ${displayName(scenario)} would ${action.type} ${displayName(part)}, whose kind is neither door nor window.`,
      subject: { kind: 'scenario', id: scenario.id },
      fix: fixBy('Delete the step', changeScenario, scenario.id, () => ({
        actions: scenario.actions.filter((other) => other !== action),
      })),
    };
  });
}

/** The steps of scenarios that cannot do what they say. */
export function idleSteps(project: Project): Finding[] {
  return project.scenarios.flatMap((one) => [...pastTheEnd(one), ...opensNothing(project, one)]);
}
