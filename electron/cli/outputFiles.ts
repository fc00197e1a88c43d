import { fileError } from '../storage/fileError';
import { writableTarget, writeTextFile } from '../storage/files';
import type { Output } from './output';
import { protectInputs } from './paths';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Throws if `out` could not or must not be written. Call it before the work, so that none is wasted. */
export function checkOutput(
  option: string,
  out: string,
  inputs: readonly string[],
  makesFolders = false,
): void {
  protectInputs(option, out, inputs);
  checkWritable(option, out, makesFolders);
}

export function checkWritable(option: string, out: string, makesFolders: boolean): void {
  try {
    writableTarget(out, makesFolders);
  } catch (error) {
    throw fileError('write', `${option} ${out}`, error);
  }
}

/** Holds back Ctrl+C until a write has ended, so that it leaves no temporary file and no half of an export. */
export async function uninterrupted<Result>(write: () => Promise<Result>): Promise<Result> {
  let held: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => void (held = signal);
  for (const signal of STOP_SIGNALS) process.on(signal, hold);
  try {
    return await write();
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, hold);
    if (held) process.kill(process.pid, held);
  }
}

/** Writes a run's report, if one was asked for. A failure is returned, so that the results are still printed. */
export async function writeReport(
  path: string | undefined,
  text: () => string,
  output: Output,
): Promise<{ error: string } | null> {
  try {
    if (path !== undefined) await uninterrupted(() => writeTextFile(path, text()));
    return null;
  } catch (error) {
    const { message } = error as Error;
    output.remark(`error: ${message}`);
    return { error: message };
  }
}
