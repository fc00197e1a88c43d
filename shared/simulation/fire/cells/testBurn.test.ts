import { describe, expect, it } from 'vitest';
import { burningSeconds } from '../burnable';
import { PLANK_SIZE, POST_SIZE, testBurn } from './testBurn';
import { burnable, FireScene, WOOD } from './testing/fireScene';

describe('the test burn', () => {
  it('burns a wooden board away, and leaves one that the torch is too cool for', () => {
    const last = (ignitionTemp: number) =>
      [...testBurn(burnable('wood', { ignitionTemp }))].at(-1)!;
    expect(last(300).fuel).toBeLessThan(0.1);
    expect(last(900)).toMatchObject({ fuel: 1, seconds: 6 });
  });

  it.each([
    { name: 'plank', size: PLANK_SIZE },
    { name: 'post', size: POST_SIZE },
  ])('states how long a $name lasts once it is alight', ({ size }) => {
    const material = { ...WOOD, burnRate: 40 };
    const scene = new FireScene();
    const part = scene.add([1, size[1] / 2, 1], size, material);
    scene.ignite([1, 0.3, 1], { radius: 1, duration: 0 });
    scene.run(30, () => part.destroyedAt !== null);
    expect(part.destroyedAt).toBeCloseTo(burningSeconds(material, size), 0);
  });
});
