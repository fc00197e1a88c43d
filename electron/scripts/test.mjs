// npm test: every check, stopping at the first that fails.
import { findChromium } from './chromium.mjs';
import { build, ensureInstalled, SIDES } from './prepare.mjs';
import { fail, runTool } from './project.mjs';

const LAYERS = ['shared', 'renderer', 'electron'];

/** @type {Record<string, () => Promise<void>>} */
const CHECKS = {
  // Each of these uses one core, so they run side by side.
  async 'Format, lint and types'() {
    const results = await Promise.allSettled([
      runTool('prettier', 'prettier', '--check', '.'),
      runTool('eslint', 'eslint', '--max-warnings=0', '.'),
      ...LAYERS.map((layer) => runTool('typescript', 'tsc', '-p', layer)),
    ]);
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) throw failure.reason;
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
