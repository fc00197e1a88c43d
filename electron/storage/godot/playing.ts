import { spawn } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { PlaytestReport } from '../../../shared/playtest/expectations';
import { planGameProject } from './gameProject';
import { findGodot, runHeadless } from './godotProcess';

const RUNNER = 'res://addons/matchwood/playtest/scenario_runner.gd';
/** Milliseconds in which a game that cannot open its window has ended. */
const STARTING = 3000;

/** Lends a throwaway Godot project that has the mission. */
async function withGame<Result>(
  name: string,
  mission: string,
  work: (godot: string, folder: string, missionPath: string) => Promise<Result>,
): Promise<Result> {
  const godot = await findGodot();
  const folder = await mkdtemp(join(tmpdir(), 'matchwood-godot-'));
  try {
    const { files, missionPath } = await planGameProject(folder, name, mission);
    for (const { path, text } of files) {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, text);
    }
    return await work(godot, folder, missionPath);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Plays a mission's scenarios, and gives each one's reports after the ticks in `stops`. */
export function reportsFromGodot(
  mission: string,
  stops: readonly (readonly number[])[],
  onProgress?: (share: number) => void,
): Promise<PlaytestReport[][]> {
  const ticksIn = (runs: typeof stops): number =>
    runs.reduce((sum, own) => sum + (own.at(-1) ?? 0), 0);
  return withGame('Matchwood', mission, async (godot, out, missionPath) => {
    const plan = join(out, 'plan.json');
    await writeFile(plan, JSON.stringify({ mission: missionPath, out, runs: stops }));
    const args = ['--fixed-fps', '60', '--path', out, '--script', RUNNER, '--', plan];
    await runHeadless(godot, args, (line) => {
      const [, run, tick] = /^TICK (\d+) (\d+)/.exec(line)?.map(Number) ?? [];
      if (tick > 0) onProgress?.((ticksIn(stops.slice(0, run)) + tick) / ticksIn(stops));
    });
    const read = async (run: number, tick: number): Promise<PlaytestReport> =>
      JSON.parse(await readFile(join(out, `${run}-${tick}.json`), 'utf8'));
    return Promise.all(stops.map((own, run) => Promise.all(own.map((tick) => read(run, tick)))));
  });
}

/** Opens the mission as a game, and returns once that has started. Its project goes when it ends. */
export function startGame(name: string, mission: string): Promise<void> {
  return new Promise((resolve, reject) => {
    withGame(name, mission, async (godot, folder) => {
      await runHeadless(godot, ['--path', folder, '--import']);
      const game = spawn(godot, ['--path', folder], { stdio: ['ignore', 'ignore', 'pipe'] });
      let firstError = '';
      game.stderr.on('data', (text) => (firstError ||= /ERROR: (.*)/.exec(`${text}`)?.[1] ?? ''));
      const started = setTimeout(resolve, STARTING);
      const code = await new Promise((ended) => game.on('error', ended).on('close', ended));
      clearTimeout(started);
      if (code !== 0) throw new Error(`Godot could not open the game. ${firstError}`.trim());
    }).then(resolve, reject);
  });
}
