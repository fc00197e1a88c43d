// npm run test:long: the soaks, many-seed runs and install checks that `npm test` leaves out.
import { findChromium } from './chromium.mjs';
import { build, ensureInstalled, staleSides } from './prepare.mjs';
import { runTool } from './project.mjs';

await ensureInstalled();
await build(staleSides());
process.env.MATCHWOOD_LONG = '1';
await runTool('vitest', 'vitest', 'run');
if (!findChromium()) await runTool('@playwright/test', 'playwright', 'install', 'chromium');
await runTool('@playwright/test', 'playwright', 'test', '--pass-with-no-tests');
