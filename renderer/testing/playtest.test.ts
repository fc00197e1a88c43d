import { beforeAll, expect, it } from 'vitest';
import { bridge, play, TUNING_SCENARIOS } from '../../shared/playtest/testing/sites';
import { actionSchema } from '../../shared/project/schema';
import { loadPhysics } from '../../shared/simulation';
import { destroy } from '../../shared/simulation/testing/runs';
import { FREE_PLAY } from '../editor';
import { chargesState, INTO_THE_RUN, supplyIn } from '../features/play/supplies';
import { startSweep, sweepState } from '../features/playtest/sweep/sweepStore';
import { eventsAt } from '../features/playtest/timeline/curves';
import { FRAME } from './frame';
import { HeadlessEditor, until } from './headlessEditor';

beforeAll(loadPhysics);

it('a rewound run has the supplies of the moment shown', async () => {
  const editor = new HeadlessEditor({
    ...FRAME,
    mission: { ...FRAME.mission, loadout: { sticks: 1 } },
  });
  const step = async (): Promise<void> => {
    for (let i = 0; i < 6; i++) await editor.run('play.step');
    await until(editor.play, ({ hash }) => hash);
  };
  await editor.run('play.start');
  await until(editor.play, ({ phase }) => phase === 'running');
  await editor.run('play.pause');
  chargesState(editor).setState({ fuseSeconds: 0 });
  await step();
  const placedAt = editor.play.nextTick();
  editor.click([-2, 0.3, 0.1]);
  await step();
  expect(supplyIn(editor.play.state, 'sticks')).toBe(0);

  editor.play.scrubTo(placedAt - 3);
  expect(supplyIn(editor.play.state, 'sticks')).toBe(1);
  editor.click([2, 0.3, 0.1]);
  await until(editor.play, ({ phase }) => phase === 'paused');
  expect(editor.play.actions).toMatchObject([
    { position: [expect.closeTo(2, 0), expect.anything(), expect.anything()] },
  ]);
  expect(editor.told).toEqual([expect.stringContaining('1 later action had to go')]);
});

it.each([
  ['by hand', 1, [1, 2], 2],
  ['by hand', 2, [2], 1],
  ['by a scenario', 1, [1, 2], 2],
  ['by a scenario', 3, [3], 0],
])('before two sticks placed %s, %i more are all that is spent', async (how, sticks, run, left) => {
  const editor = new HeadlessEditor({
    ...FRAME,
    mission: { ...FRAME.mission, loadout: { sticks: 3 } },
  });
  const { play } = editor;
  const step = async (ticks: number): Promise<void> => {
    for (let i = 0; i < ticks; i++) play.stepForward();
    await until(play, ({ hash }) => hash);
  };
  const far = { type: 'dynamite', position: [40, 0, 0], sticks: 2 } as const;
  const byHand = how === 'by hand';
  play.start({ ...FREE_PLAY, actions: byHand ? [] : [actionSchema.parse({ ...far, at: 0.5 })] });
  await until(play, ({ phase }) => phase === 'running');
  play.pause();
  await step(30 - play.nextTick());
  if (byHand) INTO_THE_RUN.perform(editor, far);
  await step(6);
  expect(supplyIn(play.state, 'sticks')).toBe(1);

  play.scrubTo(3);
  INTO_THE_RUN.perform(editor, { ...far, sticks });
  expect(supplyIn(play.state, 'sticks')).toBe(left);
  await until(play, ({ phase }) => phase === 'paused');
  expect(supplyIn(play.state, 'sticks')).toBe(left);
  expect(play.actions.toSorted((a, b) => a.at - b.at)).toMatchObject(
    run.map((count) => ({ sticks: count })),
  );
});

it("the timeline marks the chosen building's losses, and not another's", () => {
  const project = bridge();
  const { events } = play(project, [destroy('west'), destroy('prop')]).report;
  const destroyed = (building: string) =>
    eventsAt({ project, events }, building).flatMap((event) =>
      event.type === 'part_destroyed' ? event.part : [],
    );
  expect([destroyed('bridge'), destroyed('shed')]).toEqual([['west'], ['prop']]);
});

it("a sweep's error names the number as the form does, and the next sweep clears it", async () => {
  const editor = new HeadlessEditor(bridge({ scenarios: TUNING_SCENARIOS }));
  const path = 'buildings.bridge.compromiseThreshold';
  await startSweep(editor, [{ path, from: 2, to: 2, step: 1 }]);
  expect(sweepState(editor).state.error).toMatch(/^Compromise threshold \(bridge\)/);
  expect(sweepState(editor).state.error).not.toMatch(/buildings\.|Too big/);
  void startSweep(editor, [{ path, from: 0.8, to: 0.8, step: 1 }]);
  expect(sweepState(editor).state.error).toBeNull();
});
