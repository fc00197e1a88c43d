import { Matrix4, Quaternion, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { fromEuler } from '../../../shared/geometry/quat';
import { writeMatrix } from './instanceMatrix';

it("writes three's own matrix, and nothing beside it", () => {
  const [position, size] = [[1, -2, 3] as const, [0.5, 2, 7] as const];
  const rotation = fromEuler([20, -50, 110]);
  const written = new Float32Array(48).fill(9);
  writeMatrix(written, 16, { position, rotation }, size);
  const { elements } = new Matrix4().compose(
    new Vector3(...position),
    new Quaternion(...rotation),
    new Vector3(...size),
  );
  const beside = Array<number>(16).fill(9);
  expect([...written]).toEqual(
    [...beside, ...elements, ...beside].map((n) => expect.closeTo(n, 5)),
  );
});
