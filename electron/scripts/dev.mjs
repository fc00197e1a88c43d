// npm run dev [-- FILE --no-open]: the browser host, with Vite reloading the window on change.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import buildKernels from './kernels.mjs';
import { ensureInstalled } from './prepare.mjs';
import { CALLERS_FOLDER, fail, ROOT } from './project.mjs';

const { file, open } = readArguments();
await ensureInstalled();
await buildKernels();
const { createServer, runnerImport } = await import('vite');

/** @type {{ module: typeof import('../launch/runInBrowser') }} */
const { module: launcher } = await runnerImport(join(ROOT, 'electron/launch/runInBrowser.ts'));

/** @type {import('vite').ViteDevServer | undefined} */
let vite;

process.chdir(CALLERS_FOLDER);
await launcher.runInBrowser({
  async pages(base, server) {
    vite = await createServer({
      configFile: join(ROOT, 'vite.config.ts'),
      base,
      clearScreen: false,
      server: { middlewareMode: true, ws: { server } },
    });
    return vite.middlewares;
  },
  samplesFolder: join(ROOT, 'sample-projects'),
  file,
  open,
});
await vite?.close();

/** @returns {{ file?: string, open: boolean }} */
function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      options: { 'no-open': { type: 'boolean' } },
      allowPositionals: true,
    });
    const file = positionals[0] && resolve(CALLERS_FOLDER, positionals[0]);
    return { file, open: !values['no-open'] };
  } catch {
    return fail('Usage: npm run dev -- [FILE] [--no-open]');
  }
}
