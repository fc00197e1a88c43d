// Installs and builds whatever is missing or stale. Runs before anything is installed.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, fail, ROOT, run } from './project.mjs';

/** @typedef {'window' | 'node'} Side */

/** @type {Side[]} */
export const SIDES = ['window', 'node'];

const SOURCES = {
  window: ['renderer', 'shared', 'vite.config.ts', 'electron/scripts'],
  node: ['electron', 'shared', 'sample-projects/godot/addons'],
};
const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json'];
const NOT_SOURCE = /\.(test\.ts|tsbuildinfo)$|\/compiled\.js/;

/** @returns {Promise<void>} */
export async function ensureInstalled() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Matchwood needs Node 20.19 or later, and this is ${process.versions.node}.`);
  }
  if (isInstalled()) return;
  console.error('Installing dependencies…');
  // One string for the shell, since npm is a batch file on Windows. Engine warnings are left out:
  // docs/install.md explains them. Output goes to standard error, to keep standard output clean.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  await run(`${command} 1>&2`, [], { shell: true });
}

/**
 * Compares the lockfile with npm's own record of what it last finished installing.
 * @returns {boolean}
 */
function isInstalled() {
  const record = join(ROOT, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = lockedPackages(record);
  return Object.entries(lockedPackages(join(ROOT, 'package-lock.json'))).every(
    ([path, wanted]) =>
      path === '' ||
      (wanted.optional && !installed[path]) ||
      (installed[path]?.version === wanted.version && existsSync(join(ROOT, path))),
  );
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function lockedPackages(lockfile) {
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
}

/**
 * @param {Side[]} sides
 * @returns {Promise<void>}
 */
export async function build(sides) {
  const { bundleProgram, bundleWindow, copyResources } = await import('./bundles.mjs');
  for (const side of sides) {
    console.error(side === 'window' ? 'Building the window…' : 'Building the hosts and command…');
    // Taken first, so that a file edited during the build makes the build stale.
    const sources = fingerprint(side);
    rmSync(stampOf(side), { force: true });
    try {
      if (side === 'window') await bundleWindow(DIST);
      else {
        await bundleProgram('cli', DIST);
        await bundleProgram('main', DIST);
        await bundleProgram('preload', DIST);
      }
    } catch (error) {
      fail(error instanceof Error ? error.message : String(error));
    }
    writeFileSync(stampOf(side), sources);
  }
  copyResources(DIST);
}

/** @returns {Side[]} */
export function staleSides() {
  return SIDES.filter(
    (side) =>
      !existsSync(stampOf(side)) || readFileSync(stampOf(side), 'utf8') !== fingerprint(side),
  );
}

/**
 * Inside one of the side's own folders, so that deleting its output deletes the stamp.
 * @param {Side} side
 * @returns {string}
 */
function stampOf(side) {
  return join(DIST, side === 'window' ? 'window' : 'cli', '.sources');
}

/**
 * Hashes contents, since switching branches and unpacking archives make file times unreliable.
 * @param {Side} side
 * @returns {string}
 */
function fingerprint(side) {
  const hash = createHash('sha256');
  for (const path of [...SOURCES[side], ...SETTINGS].flatMap(sourceFiles)) {
    hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} path From the project's folder.
 * @returns {string[]}
 */
function sourceFiles(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats || NOT_SOURCE.test(path)) return [];
  if (!stats.isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).sort();
  return names.flatMap((name) => sourceFiles(`${path}/${name}`));
}
