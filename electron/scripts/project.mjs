// What every script shares. Imports only Node's own modules: it runs before anything is installed.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** MATCHWOOD_DIST lets several builds and test runs share one checkout. */
export const DIST = resolve(ROOT, process.env.MATCHWOOD_DIST || 'dist');

/** Where the designer typed the command: npm moves to the project's folder before a script. */
export const CALLERS_FOLDER = process.env.INIT_CWD ?? process.cwd();

export const BUILT_COMMAND = join(DIST, 'cli', 'matchwood.mjs');

/**
 * @param {string} folder
 * @returns {{ name: string, productName: string, version: string, bin: string | Record<string, string> }}
 */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/**
 * Runs a program in the project's folder, and ends this script too if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {{ shell?: boolean, cwd?: string }} [options]
 * @returns {Promise<void>}
 */
export function run(program, args, options = {}) {
  return new Promise((done) => {
    const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
    const stop = () => child.kill();
    process.once('SIGTERM', stop);
    child.once('error', (error) => fail(`Cannot run ${program}: ${error.message}`));
    child.once('close', (code) => {
      process.off('SIGTERM', stop);
      if (code === 0) done();
      else process.exit(code ?? 1);
    });
  });
}

/**
 * Runs an installed package's command with this Node, so that no shell has to quote anything.
 * @param {string} packageName
 * @param {string} command
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export function runTool(packageName, command, ...args) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = readManifest(folder);
  const script = join(folder, typeof bin === 'string' ? bin : bin[command]);
  return run(process.execPath, [script, ...args]);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Imported as text, so that the window, its workers and the command line all load it alike. */
export const DRACO_WASM = /draco_decoder_gltf\.wasm/;
