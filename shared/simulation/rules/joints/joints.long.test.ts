import { beforeAll, it } from 'vitest';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
import { expectTangleSound } from '../../testing/tangle';

beforeAll(loadPhysics);

it.each(Array.from({ length: 40 }, (_, seed) => seed))(
  'tangle %d stays finite, and runs the same in any file order',
  expectTangleSound,
);
