import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportMission } from '../../shared/export/exportMission';
import type { PlaytestReport } from '../../shared/playtest/expectations';
import { MissionRun } from '../../shared/playtest/missionRun';
import type { Project } from '../../shared/project/project';
import type { Scenario } from '../../shared/project/schema';
import { tickAt, type Readings } from '../../shared/simulation';
import { probe } from './godot';

/** A run's physics readings as float64, in the order that probes/replay.gd reads them. */
function packReadings(recording: readonly Readings[]): Float64Array {
  const ticks = recording.map(({ moves, impacts, restingLoads, jointLoads }) => [
    moves.length,
    ...moves.flatMap(({ part, position, rotation, motion: { centre, velocity, spin } }) =>
      [part, position, rotation, centre, velocity, spin].flat(),
    ),
    impacts.length,
    ...impacts.flatMap(({ striker, struck, point, normal, impulse, speedBefore, speedAfter }) =>
      [striker, struck ?? -1, point, normal, impulse, speedBefore, speedAfter].flat(),
    ),
    restingLoads?.length ?? -1,
    ...(restingLoads ?? []).flatMap(({ part, by, point, force }) => [part, by, ...point, ...force]),
    jointLoads.length,
    ...jointLoads.flatMap(({ joint, force, torque }) => [joint, force, torque]),
  ]);
  return Float64Array.from(ticks.flat());
}

/** All that the two cores must agree on, to the last bit. Going through JSON makes −0 into 0. */
function agreed({ events, parts, buildings, joints, objectives, outcome }: PlaytestReport) {
  const all = { events, parts, buildings, joints, objectives, outcome };
  return JSON.parse(JSON.stringify(all).replace(/-0(?![.\d])/g, '0')) as typeof all;
}

/** Debris changes nothing in the rules, so none is simulated. */
function asInGodot(project: Project): Project {
  return { ...project, settings: { ...project.settings, fireModel: 'surfaces', bodyBudget: 0 } };
}

export interface Replay {
  readonly project: Project;
  readonly scenario: Scenario;
  /** Changes the readings that Godot is given. */
  readonly tamper?: (readings: Readings) => Readings;
}

/** Runs each scenario here, and its recorded physics through the add-on's rules in `game`. */
export async function replayed(game: string, replays: readonly Replay[]) {
  const folder = mkdtempSync(join(game, 'replay-'));
  const runs = replays.map(({ project, scenario, tamper = (readings) => readings }, i) => {
    const record: Readings[] = [];
    const run = new MissionRun(asInGodot(project), { ...scenario, record });
    while (record.length < tickAt(scenario.duration)) run.step();
    const ours = agreed(run.report());
    run.simulation.dispose();
    const [mission, readings, out] = ['mission.json', 'bin', 'json'].map((end) =>
      join(folder, `${i}.${end}`),
    );
    const exported = exportMission({ ...project, scenarios: [scenario] });
    if ('errors' in exported) throw new Error(exported.errors[0].message);
    writeFileSync(mission, exported.text);
    writeFileSync(readings, packReadings(record.map(tamper)));
    // Loads that were solved ahead and those solved on demand must both agree.
    return {
      ours,
      plan: { mission, readings, out, bake: project.buildings.size < 3 && i % 2 === 0 },
    };
  });
  writeFileSync(join(folder, 'runs.json'), JSON.stringify(runs.map(({ plan }) => plan)));
  const { errors } = await probe(game, 'replay', join(folder, 'runs.json'));
  if (errors.length > 0) throw new Error(errors.join('\n'));
  return runs.map(({ ours, plan }) => ({
    ours,
    theirs: agreed(JSON.parse(readFileSync(plan.out, 'utf8'))),
  }));
}
