import { beforeAll, it } from 'vitest';
import { loadPhysics } from '../physics/rapier/bodies/loadPhysics';
import { assertFileOrderIsIrrelevant } from '../testing/shuffling';

beforeAll(loadPhysics);

it('the order of parts and links changes nothing in hundreds of buildings', () => {
  assertFileOrderIsIrrelevant(500);
});
