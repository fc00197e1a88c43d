import { beforeAll, expect, it } from 'vitest';
import { buildingOf } from '../../testing/projects';
import { loadPhysics } from '../physics/rapier/bodies/loadPhysics';
import { advance, box, start } from '../testing/runs';
import { CONTACT_FIELD, CONTACT_STRIDE } from './contacts';

beforeAll(loadPhysics);

function contactsAfter(
  ticks: number,
  parts: object[],
  fields: object = {},
  actions: object[] = [],
) {
  const project = buildingOf({ parts }, fields);
  const run = advance(start(project, actions), ticks);
  const values = run.takeFrame().pieces.contacts;
  run.dispose();
  return Array.from({ length: values.length / CONTACT_STRIDE }, (_, i) => {
    const row = values.subarray(i * CONTACT_STRIDE);
    const { particles, sound } = project.settings.contacts[row[CONTACT_FIELD.rule]];
    return {
      particles,
      sound,
      strength: row[CONTACT_FIELD.strength],
      spurt: row[CONTACT_FIELD.spurt],
    };
  });
}

const slab = (material: string) =>
  box('slab', [0, 0.1, 0], [2, 0.2, 2], { material, grounded: true, health: 1e6 });
const cube = (material: string, mass = 5, y = 1.5) =>
  box('cube', [0, y, 0], [0.2, 0.2, 0.2], { material, mass, health: 1e6 });

it.each([
  ['metal', 'metal', 'sparks', 'clang'],
  ['metal', 'flesh', 'blood', 'squish'],
  ['flesh', 'metal', 'blood', 'squish'],
  ['wood', 'stone', 'splinters', 'knock'],
  ['glass', 'wood', 'shards', 'tinkle'],
  ['stone', 'concrete', 'dust', 'crunch'],
])('%s on %s gives %s and a %s', (falls, lies, particles, sound) => {
  expect(contactsAfter(35, [cube(falls), slab(lies)])[0]).toMatchObject({ particles, sound });
});

it('grows with the impact, and resting weight gives none', () => {
  const [light, heavy] = [2, 60].map((mass) =>
    Math.max(...contactsAfter(40, [cube('wood', mass)]).map(({ strength }) => strength)),
  );
  expect(heavy).toBeGreaterThan(2 * light);
  expect(contactsAfter(35, [cube('wood', 500, 0.1)])).toEqual([]);
});

it('follows the project’s own table and flags, an exact row before an earlier one', () => {
  const contacts = [
    { flags: 2, particles: 'dust' },
    { flags: 1026, particles: 'sparks' },
  ];
  const fields = { settings: { contacts }, materials: { flint: { flags: 1024 } } };
  expect(contactsAfter(35, [cube('flint'), slab('wood')], fields)[0].particles).toBe('sparks');
  expect(contactsAfter(35, [cube('flint'), slab('stone')], fields)).toEqual([]);
});

it('treats a bullet as metal', () => {
  const shot = { at: 0, type: 'shot', origin: [0, 3, 0], direction: [0, -1, 0] };
  expect(contactsAfter(1, [slab('stone')], {}, [shot])).toMatchObject([{ particles: 'sparks' }]);
});

it('spurts from both anchors of a joint that breaks, if it is set to', () => {
  const spurts = (spurt: boolean) => {
    const joints = [{ id: 'j', type: 'distance', a: 'cube', anchorB: [0, 3, 0], spurt }];
    return contactsAfter(3, [cube('flesh', 50)], { joints });
  };
  expect(spurts(true)).toMatchObject([0, 1].map(() => ({ particles: 'blood', spurt: 1 })));
  expect(spurts(false)).toEqual([]);
});
