import { overspending } from '../../project/loadout';
import type { Project } from '../../project/project';
import type { Scenario } from '../../project/schema';
import { tickAt } from '../../simulation';
import { routeFault } from '../onFoot/routeFault';
import { neededObjectives, type MissionStatus } from './referee';

/** Why a player who did as a scenario does would not have won so far; null for a fair win. */
export function whyNotWon(
  project: Project,
  scenario: Scenario,
  { outcome, objectives }: MissionStatus,
): string | null {
  const { mission } = project;
  if (mission.objectives.length === 0) return 'the mission has no objectives';
  if (!outcome) {
    const unmet = neededObjectives(mission.objectives).some(({ id }) => !objectives[id].met);
    return unmet
      ? 'it ends with an objective still to meet'
      : 'it ends too soon: the dust must settle and any fire go out, or the clock run down';
  }
  if (!outcome.won) {
    const isLate = tickAt(outcome.at) >= tickAt(mission.timeLimit ?? Infinity);
    return isLate
      ? `time ran out at ${mission.timeLimit} s`
      : `it was lost at ${outcome.at.toFixed(1)} s`;
  }
  const done = scenario.actions.filter(({ at }) => tickAt(at) <= tickAt(outcome.at));
  const excess = overspending(mission.loadout, done);
  return excess ? `it ${excess}` : routeFault(scenario, project);
}
