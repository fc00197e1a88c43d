import { defineConfig, type TestProjectConfiguration } from 'vitest/config';
import { DRACO_WASM } from './electron/scripts/project.mjs';

const LONG_TESTS = '**/*.long.test.ts';

// A variable, not `--mode`: each project reads this file again, without the command's flags.
const long = Boolean(process.env.MATCHWOOD_LONG);

function testsIn(name: string, folders: string, isolate: boolean): TestProjectConfiguration {
  return {
    extends: true,
    test: { name, isolate, include: [`${folders}/**/*${long ? '.long' : ''}.test.ts`] },
  };
}

export default defineConfig({
  assetsInclude: [DRACO_WASM],
  test: {
    // The simulation keeps no state between runs, so its tests share modules that are already hot.
    projects: [
      testsIn('shared', '{shared,e2e}', false),
      testsIn('hosts', '{renderer,electron}', true),
    ],
    exclude: long ? ['node_modules'] : ['node_modules', LONG_TESTS],
    maxWorkers: '100%',
    globalSetup: ['electron/scripts/kernels.mjs', 'electron/testing/ownSettings.ts'],
    // Only a guard against hangs: no test measures time.
    testTimeout: long ? 1_800_000 : 180_000,
    hookTimeout: 180_000,
  },
});
