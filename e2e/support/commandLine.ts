import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { BUILT_COMMAND } from '../../electron/scripts/project.mjs';

/** Runs the built `matchwood` with `--json`, and gives what it printed. */
export async function matchwoodJson(...args: string[]) {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [BUILT_COMMAND, ...args, '--json'],
    { maxBuffer: 1 << 28 },
  );
  return JSON.parse(stdout);
}
