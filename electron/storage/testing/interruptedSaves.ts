import fc from 'fast-check';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { bundleForNode } from '../../scripts/bundles.mjs';
import { folderWith } from '../../testing/folders';
import { VERSIONS } from './versions';

export async function buildSaver(): Promise<string> {
  const folder = folderWith();
  const source = 'electron/storage/testing/saveForever.ts';
  await bundleForNode({ source, output: 'saver.mjs', format: 'es' }, folder);
  return join(folder, 'saver.mjs');
}

/** Kills a saving process `kills` times, and counts the times that it left a whole version. */
export async function wholeFilesAfterKills(kills: number): Promise<number> {
  const program = await buildSaver();
  const file = join(folderWith(), 'level.json');
  let whole = 0;
  for (const delayMs of fc.sample(fc.nat(60), { seed: 1, numRuns: kills, unbiased: true })) {
    const saver = spawn(process.execPath, [program, file]);
    const closed = once(saver, 'close');
    await once(saver.stdout, 'data');
    await pause(delayMs);
    saver.kill('SIGKILL');
    await closed;
    if (VERSIONS.includes(readFileSync(file, 'utf8'))) whole++;
  }
  return whole;
}
