import { execFile, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

const OLDEST_MINOR = 5;
/** Milliseconds of silence after which a headless Godot has hung. */
const PATIENCE = 180_000;
const HOW =
  'Put Godot 4.5 or later on the PATH as godot, or name its program in the GODOT variable.';

/** The program to run. Throws if there is none that can play a mission. */
export async function findGodot(): Promise<string> {
  const program = process.env.GODOT || 'godot';
  const { stdout } = await promisify(execFile)(program, ['--version'], { timeout: PATIENCE }).catch(
    () => {
      throw new Error(`Godot could not be run as ${program}. ${HOW}`);
    },
  );
  const minor = Number(/^4\.(\d+)/m.exec(stdout)?.[1]);
  if (minor >= OLDEST_MINOR) return program;
  throw new Error(`${program} is not a Godot that can play a mission. ${HOW}`);
}

/** Runs Godot with no window. Its exit code does not show a script's errors, so any of those throws. */
export function runHeadless(
  program: string,
  args: readonly string[],
  onLine: (line: string) => void = () => undefined,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, ['--headless', ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
    const errors: string[] = [];
    const watchdog = setTimeout(() => child.kill('SIGKILL'), PATIENCE);
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        watchdog.refresh();
        onLine(line);
        if (errors.length > 0 || /^(SCRIPT )?ERROR/.test(line)) errors.push(line.trim());
        // The second line of an error gives its place.
        if (errors.length === 2) child.kill('SIGKILL');
      });
    }
    child.on('error', reject).on('close', (code, signal) => {
      clearTimeout(watchdog);
      if (code === 0 && errors.length === 0) return resolve();
      const cause = errors.slice(0, 2).join(' ') || `it ended with ${signal ?? `code ${code}`}`;
      reject(new Error(`Godot failed: ${cause}`));
    });
  });
}
