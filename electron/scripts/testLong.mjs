// npm run test:long: the soaks, many-seed runs and install checks that `npm test` leaves out.
import { findChromium } from './chromium.mjs';
import { build, ensureInstalled, staleSides } from './prepare.mjs';
import { runTool } from './project.mjs';

await ensureInstalled();
await build(staleSides());
await runTool('vitest', 'vitest', 'run', '--mode', 'long');
if (!findChromium()) await runTool('@playwright/test', 'playwright', 'install', 'chromium');
process.env.MATCHWOOD_LONG = '1';
await runTool('@playwright/test', 'playwright', 'test', '--pass-with-no-tests');
