import { overspending } from '../../project/loadout';
import type { Project } from '../../project/project';
import type { Scenario } from '../../project/schema';
import { tickAt } from '../../simulation';
import type { MissionStatus } from './referee';

/** Why a player who did as a scenario does would not have won so far; null for a fair win. */
export function whyNotWon(
  { mission }: Project,
  scenario: Scenario,
  { outcome }: MissionStatus,
): string | null {
  if (mission.objectives.length === 0) return 'the mission has no objectives';
  if (!outcome) return 'the mission is undecided';
  if (!outcome.won) {
    const isLate = tickAt(outcome.at) >= tickAt(mission.timeLimit ?? Infinity);
    return isLate ? `time ran out at ${mission.timeLimit} s` : `it was lost at ${outcome.at} s`;
  }
  const done = scenario.actions.filter(({ at }) => tickAt(at) <= tickAt(outcome.at));
  const excess = overspending(mission.loadout, done);
  return excess && `it ${excess}`;
}
