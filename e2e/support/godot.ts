import { execFile, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const GODOT = process.env.GODOT || 'godot';
const RESULT_MARK = 'RESULT ';
/** Milliseconds. Only a guard against hangs. */
const TIMEOUT = process.env.MATCHWOOD_LONG ? 1_700_000 : 170_000;

export const SAMPLE_SCRIPTS = fileURLToPath(
  new URL('../../sample-projects/godot/scripts', import.meta.url),
);
export const ADDON = fileURLToPath(
  new URL('../../sample-projects/godot/addons/matchwood', import.meta.url),
);
export const PROBES = fileURLToPath(new URL('../godot/probes', import.meta.url));

/** A Godot that the variable names must work, so only one that is sought on the PATH can be missing. */
export const HAS_GODOT =
  Boolean(process.env.GODOT) || /^4\./m.test(String(spawnSync(GODOT, ['--version']).stdout));

/** Fills a folder with a Godot project that has the probes, and `files` by their routes. */
export function makeGame(folder: string, files: Record<string, string> = {}): string {
  // Most probes need the add-on, and are errors in a game without it.
  const hasAddon = existsSync(join(folder, 'addons/matchwood'));
  const filter = (path: string) =>
    hasAddon || path === PROBES || !/addons|Matchwood/.test(readFileSync(path, 'utf8'));
  cpSync(PROBES, join(folder, basename(PROBES)), { recursive: true, filter });
  for (const [route, text] of Object.entries({ 'project.godot': 'config_version=5\n', ...files })) {
    mkdirSync(dirname(join(folder, route)), { recursive: true });
    writeFileSync(join(folder, route), text);
  }
  return folder;
}

/** A game that also has the add-on. */
export function gameWithAddon(folder: string, files?: Record<string, string>): string {
  cpSync(ADDON, join(folder, 'addons/matchwood'), { recursive: true });
  return makeGame(folder, files);
}

/** All that Godot printed, and each error in that. Its exit code does not show them. */
export async function runGodot(game: string, ...args: string[]) {
  // Godot keeps its settings and caches in these, which must not be the user's own.
  const home = join(game, '.home');
  const env = { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const options = { env, timeout: TIMEOUT, maxBuffer: 1 << 28 };
  const { stdout, stderr, failure } = await promisify(execFile)(
    GODOT,
    ['--headless', '--path', game, ...args],
    options,
  ).then(
    (output) => ({ ...output, failure: [] }),
    (error) => ({
      stdout: error.stdout ?? '',
      stderr: error.stderr ?? '',
      failure: [`Godot ended with ${error.signal ?? error.code}`],
    }),
  );
  const lines = `${stdout}\n${stderr}`.split(/\r?\n/);
  return { lines, errors: [...lines.filter((line) => /^(SCRIPT )?ERROR/.test(line)), ...failure] };
}

/** Runs `probes/NAME.gd`, and gives the JSON that it prints. */
export async function probe(game: string, name: string, ...args: string[]) {
  const script = ['--fixed-fps', '60', '--script', `probes/${name}.gd`];
  const { lines, errors } = await runGodot(game, ...script, '--', ...args);
  const result = lines.find((line) => line.startsWith(RESULT_MARK));
  if (result === undefined) throw new Error(`Godot printed no result:\n${lines.join('\n')}`);
  return { result: JSON.parse(result.slice(RESULT_MARK.length)), errors, lines };
}
