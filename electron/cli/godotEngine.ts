import { exportMission } from '../../shared/export/exportMission';
import { runInGodot, type GodotResult } from '../../shared/playtest/godotScenarios';
import type { Project } from '../../shared/project/project';
import type { Scenario } from '../../shared/project/schema';
import { reportsFromGodot } from '../storage/godot/playing';
import type { Output } from './output';

/** Runs scenarios for `--engine godot`. */
export function resultsFromGodot(
  project: Project,
  scenarios: readonly Scenario[],
  output: Output,
): Promise<GodotResult[]> {
  return runInGodot(project, scenarios, (playable, stops) => {
    const mission = exportMission(playable);
    if ('errors' in mission) throw new Error(mission.errors[0].message);
    return reportsFromGodot(mission.text, stops, (share) => output.progress('Godot', share));
  }).finally(() => output.clearProgress());
}
