import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build } from 'vite';
import buildKernels from './kernels.mjs';
import { DRACO_WASM, readManifest, ROOT } from './project.mjs';
import { treeshake } from './treeshake.mjs';

/** Each is bundled with all that it imports, so a build needs no node_modules to run. */
const PROGRAMS = /** @type {const} */ ({
  main: { source: 'electron/main/main.ts', output: 'main.mjs', format: 'es' },
  // A sandboxed preload can be neither a module nor more than one file.
  preload: { source: 'electron/preload/preload.ts', output: 'preload.cjs', format: 'cjs' },
  cli: {
    source: 'electron/cli/matchwood.ts',
    output: 'matchwood.mjs',
    format: 'es',
    workers: ['electron/cli/sweepWorker.ts'],
  },
});

/**
 * @param {keyof typeof PROGRAMS} name Also the folder that it gets in `dist`.
 * @param {string} dist
 * @returns {Promise<void>}
 */
export async function bundleProgram(name, dist) {
  await bundleForNode(PROGRAMS[name], join(dist, name));
  if (name === 'cli') chmodSync(join(dist, name, PROGRAMS[name].output), 0o755);
}

/**
 * @param {{ source: string, output: string, format: 'es' | 'cjs', workers?: readonly string[] }} program Each worker becomes NAME.mjs beside the output.
 * @param {string} outDir
 * @returns {Promise<void>}
 */
export async function bundleForNode({ source, output, format, workers = [] }, outDir) {
  await buildKernels();
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    resolve: { alias: { 'when-exit': join(ROOT, 'electron/scripts/noExitHook.mjs') } },
    assetsInclude: [DRACO_WASM],
    // Draco's decoder asks for it, though it is handed its WebAssembly.
    define: format === 'es' ? { __dirname: 'import.meta.dirname' } : {},
    // Prefer a package's modules: a bundler cannot follow the requires in a UMD wrapper.
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
    build: {
      ssr: true,
      target: 'node20.19',
      outDir,
      emptyOutDir: true,
      rolldownOptions: {
        input: {
          entry: resolve(ROOT, source),
          ...Object.fromEntries(
            workers.map((path) => [basename(path, '.ts'), resolve(ROOT, path)]),
          ),
        },
        external: ['electron', '@playwright/test', 'blast-stress-solver'],
        treeshake,
        checks: { pluginTimings: false },
        // Chunks stay beside the entry, since code finds the build's other parts from its own URL.
        output: {
          format,
          // V8 folds a top-level `const` into hot loops, but not the `var` that Vite makes of it.
          topLevelVar: false,
          entryFileNames: ({ name }) => (name === 'entry' ? output : `${name}.mjs`),
          chunkFileNames: '[name]-[hash].mjs',
        },
      },
    },
  });
}

/**
 * @param {string} dist
 * @returns {Promise<void>}
 */
export async function bundleWindow(dist) {
  await buildKernels();
  await build({
    configFile: join(ROOT, 'vite.config.ts'),
    logLevel: 'warn',
    build: { outDir: join(dist, 'window'), emptyOutDir: true },
  });
}

/**
 * Adds the samples, and the manifest that gives Electron the app's name and entry.
 * @param {string} dist
 * @returns {void}
 */
export function copyResources(dist) {
  const { name, productName, version } = readManifest(ROOT);
  const manifest = { name, productName, version, main: `main/${PROGRAMS.main.output}` };
  const samples = join(dist, 'samples');
  writeFileSync(join(dist, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  rmSync(samples, { recursive: true, force: true });
  cpSync(join(ROOT, 'sample-projects'), samples, { recursive: true });
}
