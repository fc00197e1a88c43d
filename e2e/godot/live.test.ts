import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { run } from '../../electron/cli/run';
import { folderWith } from '../../electron/testing/folders';
import { UNBREAKABLE } from '../../shared/simulation/testing/rigs';
import { box, link } from '../../shared/simulation/testing/runs';
import { HAS_GODOT } from '../support/godot';
import { isShort, SAMPLES } from '../support/samples';

async function inGodot(command: string, file: string, ...args: string[]) {
  let out = '';
  let err = '';
  const io = { out: (text: string) => (out += text), err: (text: string) => (err += text) };
  const code = await run([command, file, '--engine', 'godot', '--json', ...args], io);
  return { code, err, ...JSON.parse(out) };
}

function fileWith(fields: object): string {
  const text = JSON.stringify({ format: 'matchwood-project', version: 1, ...fields });
  return join(folderWith({ 'level.json': text }), 'level.json');
}

type Tested = { id: string; passed: boolean; checks: { passed: boolean; actual: string }[] };

function failures({ files }: { files: { scenarios: Tested[] }[] }) {
  return files[0].scenarios.flatMap(({ checks }) => checks.filter(({ passed }) => !passed));
}

const cube = (id: string, x: number, y: number, mass: number, fields = {}) =>
  box(id, [x, y, 0], [0.3, 0.3, 0.3], { mass, health: 1e6, ...fields });
const moved = (part: string, ranges: object, at?: number) => ({ parts: [part], moved: ranges, at });

test('with no Godot, --engine godot exits 2 and says how to name one', async () => {
  vi.stubEnv('GODOT', join(folderWith(), 'missing'));
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await inGodot('test', SAMPLES[0].file)).toMatchObject({
    code: 2,
    error: expect.stringContaining('GODOT variable'),
  });
});

describe.skipIf(!HAS_GODOT)('live in Godot', () => {
  test.each(SAMPLES)('the short scenarios of $name get the editor’s verdicts', async (sample) => {
    const ids = sample.project!.scenarios.filter(isShort).map(({ id }) => id);
    const result = await inGodot('test', sample.file, ...ids.flatMap((id) => ['--scenario', id]));
    expect(failures(result)).toEqual([]);
    expect(result.files[0].scenarios.map(({ id }: Tested) => id)).toEqual(ids);
    expect(result.code).toBe(0);
  });

  test.each([
    ['cells', true],
    ['surfaces', false],
  ])('a fire that was tuned on %s burns, and is remarked on: %s', async (fireModel, isRemarked) => {
    const board = (id: string, x: number) =>
      box(id, [x, 0.5, 0], [0.5, 1, 0.025], { grounded: true });
    const buildings = [{ id: 'b', parts: [board('lit', 0), board('next', 0.5), board('far', 5)] }];
    const expected = [
      { part: 'lit', state: 'destroyed' },
      { part: 'next', ignited: true },
      { part: 'far', ignited: false },
      { objective: 'raze', met: true },
    ];
    const actions = [{ type: 'ignite', position: [0, 0.3, 0] }];
    const result = await inGodot(
      'test',
      fileWith({
        settings: { fireModel },
        buildings,
        mission: { objectives: [{ id: 'raze', type: 'burn', building: 'b', share: 0.5 }] },
        scenarios: [{ id: 'torch', duration: 25, actions, expect: expected }],
      }),
    );
    expect([failures(result), result.code]).toEqual([[], 0]);
    expect(result.err.includes('tuned on the "cells" model')).toBe(isRemarked);
  });

  test('simulate reports every statistic that the editor does, and prints them', async () => {
    const file = fileWith({
      buildings: [{ id: 'b', parts: [cube('crate', 0, 1, 5)] }],
      scenarios: [{ id: 'drop', duration: 0.1 }],
    });
    const printed = async (...args: string[]) => {
      let text = '';
      const io = { out: (more: string) => (text += more), err: () => undefined };
      expect(await run(['simulate', file, ...args], io)).toBe(0);
      return text;
    };
    const ours = JSON.parse(await printed('--json'));
    expect((await inGodot('simulate', file)).stats).toEqual(ours.stats);
    expect(await printed('--engine', 'godot')).toMatch(/Peak bodies: \d+\.\nHash/);
  });

  test('joints, pieces and weights do what they do in the editor, and a false check fails', async () => {
    const rope = (a: string, x: number) => ({ id: a, type: 'distance', a, anchorB: [x, 4, 0] });
    const pivot = (a: string, x: number, fields: object) => ({
      ...{ id: a, type: 'revolute', a, anchor: [x, 3, 0], axis: [0, 0, 1] },
      ...fields,
    });
    const weld = (a: string, x: number) => ({ id: a, type: 'weld', a, anchor: [x, 3, 0] });
    const shelf = (id: string, x: number, mass: number) => [
      box(`${id}-post`, [x, 0.5, 0], [0.2, 1, 0.2], { grounded: true }),
      box(id, [x + 1, 1.05, 0], [2.2, 0.1, 0.4], { health: 1e6 }),
      cube(`${id}-load`, x + 1.8, 1.25, mass),
    ];
    const parts = [
      ...[cube('light', 0, 3, 15), cube('heavy', 3, 3, 25), cube('swung', 7, 4, 2)],
      ...[cube('driven', 11, 3, 1), cube('limited', 16, 3, 1), cube('slid', 20, 3, 1)],
      ...[cube('short', 25.4, 3, 10), cube('long', 28.7, 3, 10)],
      ...[cube('dropped', 32, 3, 5, { smash: {} }), cube('set-down', 34, 0.16, 5, { smash: {} })],
      ...[box('chock', [38, 0.05, 0], [0.5, 0.1, 0.5], { mass: 1 }), cube('block', 38, 0.25, 2000)],
      ...[...shelf('laden', 42, 400), ...shelf('bare', 48, 25)],
    ];
    const joints = [
      ...[rope('light', 0), rope('heavy', 3), rope('swung', 6)],
      pivot('driven', 10, { ...UNBREAKABLE, motor: { speed: 45 } }),
      pivot('limited', 15, { ...UNBREAKABLE, limits: [-30, 5] }),
      { id: 'slid', type: 'prismatic', a: 'slid', axis: [1, 0, 0], motor: { speed: 0.5 } },
      ...[weld('short', 25), weld('long', 28)],
    ];
    const links = ['laden', 'bare'].map((id) => link(`${id}-post`, id));
    const expected = [
      ...['light', 'short', 'swung'].map((joint) => ({ joint, broken: false })),
      ...['heavy', 'long'].map((joint) => ({ joint, broken: true })),
      moved('light', { y: [-0.03, 0.01] }),
      moved('swung', { x: [-1.3, -0.7], y: [-1.05, -0.9] }, 0.58),
      moved('driven', { x: [-1.1, -0.9], y: [0.9, 1.1] }),
      moved('limited', { y: [-0.55, -0.45] }),
      moved('slid', { x: [0.9, 1.1] }),
      moved('block', { y: [-0.045, 0.01] }),
      { part: 'dropped', state: 'destroyed' },
      { part: 'set-down', state: 'loose' },
      { part: 'laden', state: 'loose' },
      { part: 'bare', state: 'standing' },
    ];
    const scenarios = [
      { id: 'true', duration: 2, expect: expected },
      { id: 'false', duration: 0.1, expect: [{ joint: 'light', broken: true }] },
    ];
    const buildings = [{ id: 'b', totalHealth: 1000, parts, links }];
    const result = await inGodot('test', fileWith({ buildings, joints, scenarios }));
    expect(failures(result)).toMatchObject([{ subject: 'joint light', actual: 'false' }]);
    expect(result.code).toBe(1);
  });
});
