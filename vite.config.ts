import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { DRACO_WASM } from './electron/scripts/project.mjs';
import { treeshake } from './electron/scripts/treeshake.mjs';

/** The glTF library and Draco name Node's modules in code that the window never runs. */
const skipNodeIo: Plugin = {
  name: 'skip-node-io',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^(node:|fs$|path$|crypto$)/ },
    handler: (id, importer) =>
      /@gltf-transform|draco3dgltf/.test(importer ?? '') ? { id, external: true } : null,
  },
};

// The window. electron/scripts/bundles.mjs builds it, along with the programs that run in Node.
export default defineConfig({
  root: fileURLToPath(new URL('renderer', import.meta.url)),
  // Relative, since each host serves the window under a different address.
  base: './',
  plugins: [react(), skipNodeIo],
  assetsInclude: [DRACO_WASM],
  // V8 folds a top-level `const` into hot loops, but not the `var` that Vite makes of it.
  worker: {
    format: 'es',
    plugins: () => [skipNodeIo],
    rolldownOptions: { treeshake, output: { topLevelVar: false } },
  },
  // Vite does not scan workers, and would reload the page on finding this at the first Play.
  optimizeDeps: { include: ['@dimforge/rapier3d-deterministic-compat'] },
  build: {
    target: 'es2023',
    // The content security policy allows no data: fonts or workers.
    assetsInlineLimit: 0,
    // Nothing crosses a network, and Rapier alone is megabytes.
    chunkSizeWarningLimit: Infinity,
    reportCompressedSize: false,
    rolldownOptions: { treeshake, checks: { pluginTimings: false } },
  },
});
