import { beforeAll, expect, it } from 'vitest';
import { bridge, play, TUNING_SCENARIOS } from '../../shared/playtest/testing/sites';
import { loadPhysics } from '../../shared/simulation';
import { destroy } from '../../shared/simulation/testing/runs';
import { chargesState, supplyIn } from '../features/play/supplies';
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
