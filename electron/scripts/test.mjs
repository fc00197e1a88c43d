// npm test: every check, stopping at the first that fails.
import { findChromium } from './chromium.mjs';
import { build, ensureInstalled, SIDES } from './prepare.mjs';
import { fail, runTool } from './project.mjs';

/** @type {Record<string, () => Promise<void>>} */
const CHECKS = {
  Format: () => runTool('prettier', 'prettier', '--check', '.'),
  Lint: () => runTool('eslint', 'eslint', '--max-warnings=0', '.'),
  async Types() {
    for (const layer of ['shared', 'renderer', 'electron']) {
      await runTool('typescript', 'tsc', '-p', layer);
    }
  },
  'Unit tests': () => runTool('vitest', 'vitest', 'run'),
  Build: () => build(SIDES),
  async 'End-to-end tests'() {
    // Playwright downloads nothing if it has its browser already.
    if (!findChromium()) await runTool('@playwright/test', 'playwright', 'install', 'chromium');
    await runTool('@playwright/test', 'playwright', 'test');
  },
};

await ensureInstalled();
for (const [name, check] of Object.entries(CHECKS)) {
  console.log(`\n== ${name} ==`);
  await check().catch((error) => fail(error.message));
}
console.log('\nEvery check passed.');
