import { statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/**
 * The browser that MATCHWOOD_CHROMIUM names, or else one on PATH. Undefined leaves it to Playwright.
 * @param {Record<string, string | undefined>} [env]
 * @returns {string | undefined}
 */
export function findChromium(env = process.env) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  /** @type {(name: string) => string[]} */
  const placesFor = (name) => folders.map((folder) => join(folder, name + suffix));

  const setting = env.MATCHWOOD_CHROMIUM;
  if (!setting) return NAMES.flatMap(placesFor).find(isFile);
  const found = [resolve(setting), ...placesFor(setting)].find(isFile);
  if (!found) throw new Error(`MATCHWOOD_CHROMIUM is ${setting}, but there is no such program.`);
  return found;
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
