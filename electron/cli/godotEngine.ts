import { exportMission, fireModelNotes } from '../../shared/export/exportMission';
import { runInGodot } from '../../shared/playtest/godotScenarios';
import type { ScenarioResult } from '../../shared/playtest/runScenario';
import type { Project } from '../../shared/project/project';
import type { Scenario } from '../../shared/project/schema';
import { reportsFromGodot } from '../storage/godot/playing';
import type { Output } from './output';

/** Runs scenarios for `--engine godot`. */
export function resultsFromGodot(
  project: Project,
  scenarios: readonly Scenario[],
  output: Output,
): Promise<ScenarioResult[]> {
  for (const note of fireModelNotes(project)) output.remark(note);
  return runInGodot(project, scenarios, (numbered, stops) => {
    const mission = exportMission(numbered);
    if ('errors' in mission) throw new Error(mission.errors[0].message);
    return reportsFromGodot(mission.text, stops, (share) => output.progress('Godot', share));
  }).finally(() => output.clearProgress());
}
