import { defineConfig } from 'vitest/config';

const LONG_TESTS = '**/*.long.test.ts';

// `--mode long` runs the soaks in place of the ordinary tests.
export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'long' ? [LONG_TESTS] : ['{shared,renderer,electron,e2e}/**/*.test.ts'],
    exclude: mode === 'long' ? ['node_modules'] : ['node_modules', LONG_TESTS],
    maxWorkers: '100%',
    globalSetup: 'electron/testing/ownSettings.ts',
    // Only a guard against hangs: no test measures time.
    testTimeout: mode === 'long' ? 1_800_000 : 180_000,
    hookTimeout: 180_000,
  },
}));
