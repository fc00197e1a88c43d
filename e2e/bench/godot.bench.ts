import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findGodot, runHeadless } from '../../electron/storage/godot/godotProcess';
import { ROOT } from '../../electron/scripts/project.mjs';
import { readProject } from '../../shared/project/file/open/readProject';
import { loadPhysics, Simulation, tickAt } from '../../shared/simulation';
import { matchwoodJson } from '../support/commandLine';
import { median, milliseconds, type Benchmark, type Figure } from './figure';

/** Milliseconds: to load, and of each tick. */
interface Timing {
  load: number;
  script: number[];
  waited: number[];
}

/** The torch of the `fire` benchmark. */
const ARSON = {
  settings: { fireModel: 'surfaces' },
  scenarios: [
    { id: 'torch', duration: 75, actions: [{ type: 'ignite', position: [-4.4, 0.5, 1.5] }] },
  ],
};

const sample = (name: string) => join(ROOT, 'sample-projects', `${name}.matchwood.json`);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

function ownTicks(file: string): number[] {
  const project = readProject(readFileSync(file, 'utf8')).project!;
  const [scenario] = project.scenarios;
  const run = new Simulation(project, scenario);
  const ticks = Array.from({ length: tickAt(scenario.duration) }, () =>
    milliseconds(() => run.step()),
  );
  run.dispose();
  return ticks;
}

function row(name: string, value: number, baseline: [string, number], most?: number): Figure {
  const target = most === undefined ? undefined : { text: `at most ${most}`, met: value <= most };
  return { name, value, unit: 'ms', baseline: { name: baseline[0], value: baseline[1] }, target };
}

const benchmark: Benchmark = async () => {
  const [godot, game] = [await findGodot(), mkdtempSync(join(tmpdir(), 'matchwood-bench-'))];
  async function timed(name: string, ...scenario: string[]): Promise<Timing> {
    let timing = '';
    // At the game's own pace, so that the worker thread has the time that it would have.
    const args = ['--path', game, '--script', 'timing.gd', '--', `res://${name}.mission.json`];
    await runHeadless(godot, [...args, ...scenario], (line) => {
      if (line.startsWith('RESULT ')) timing = line.slice('RESULT '.length);
    });
    return JSON.parse(timing);
  }
  try {
    for (const name of ['saloon', 'main-street'])
      await matchwoodJson('export', sample(name), '--godot-project', game);
    const saloon = JSON.parse(readFileSync(sample('saloon'), 'utf8'));
    const arson = join(game, 'arson.matchwood.json');
    writeFileSync(arson, JSON.stringify({ ...saloon, ...ARSON }));
    await matchwoodJson('export', arson, '--godot-project', game);
    cpSync(join(ROOT, 'e2e/godot/probes/timing.gd'), join(game, 'timing.gd'));
    await runHeadless(godot, ['--path', game, '--import']);
    const [blasted, burning, idle, street] = [
      await timed('saloon', 'three-sticks'),
      await timed('arson', 'torch'),
      await timed('saloon'),
      await timed('main-street'),
    ];
    await loadPhysics();
    const own = ownTicks(sample('saloon'));
    const editor = "the editor's tick, with its physics";
    return [
      row(
        "Godot: script in a tick of the saloon's collapse (mean)",
        mean(blasted.script),
        [editor, mean(own)],
        4,
      ),
      row('Godot: the same (worst)', Math.max(...blasted.script), [editor, Math.max(...own)], 16),
      row('Godot: the longest wait for a solve in that run', Math.max(...blasted.waited), [
        'the break delay',
        100,
      ]),
      row(
        'Godot: script in a tick of the burning saloon (mean)',
        mean(burning.script),
        [editor, mean(ownTicks(arson))],
        3,
      ),
      row('Godot: script in a tick of Main Street untouched (median)', median(street.script), [
        'the saloon untouched',
        median(idle.script),
      ]),
      row('Godot: loading Main Street', street.load, ['the saloon', idle.load], 2000),
    ];
  } finally {
    rmSync(game, { recursive: true, force: true });
  }
};

export default benchmark;
