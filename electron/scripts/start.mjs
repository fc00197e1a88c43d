// npm start [-- FILE --browser --no-open]
import { build, ensureInstalled, staleSides } from './prepare.mjs';
import { BUILT_COMMAND, CALLERS_FOLDER, run } from './project.mjs';

await ensureInstalled();
await build(staleSides());
await run(process.execPath, [BUILT_COMMAND, 'edit', ...process.argv.slice(2)], {
  cwd: CALLERS_FOLDER,
});
