import { defineConfig } from '@playwright/test';
import { join } from 'node:path';

const { CI, MATCHWOOD_DIST, MATCHWOOD_LONG } = process.env;
const LONG_SPECS = '**/*.long.spec.ts';

// e2e/support/launch.ts starts the editor in the host that each project is named for.
export default defineConfig({
  testDir: 'e2e',
  globalSetup: './electron/scripts/kernels.mjs',
  // `npm run test:long` runs the soaks in place of the ordinary specs.
  testMatch: MATCHWOOD_LONG ? LONG_SPECS : '**/*.spec.ts',
  testIgnore: MATCHWOOD_LONG ? [] : LONG_SPECS,
  // Playwright empties this folder, so runs on separate builds must not share it.
  outputDir: join(MATCHWOOD_DIST ?? '', 'test-results'),
  // Software rendering leaves little for a third. The timeouts only guard against hangs.
  workers: 2,
  retries: 0,
  timeout: 600_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(CI),
  reporter: 'list',
  use: { actionTimeout: 60_000, navigationTimeout: 120_000, screenshot: 'only-on-failure' },
  projects: [{ name: 'browser' }, { name: 'electron', workers: 1 }],
});
