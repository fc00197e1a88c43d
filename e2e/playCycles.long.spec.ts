import { Designer } from './support/designer';
import { test } from './support/launch';
import { expectLevelAfterCycles } from './support/playCycles';

test('100 cycles of Play and Stop leave memory, workers and GPU objects level', async ({
  launch,
}) => {
  test.slow();
  const { page } = await launch({ file: 'e2e/fixtures/crooked.matchwood.json' });
  await new Designer(page).choose('Scenario', 'torch-and-blast');
  await expectLevelAfterCycles(page, 100, 360);
});
