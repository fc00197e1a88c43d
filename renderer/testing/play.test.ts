import { beforeAll, describe, expect, it } from 'vitest';
import type { Vec3 } from '../../shared/geometry/vec3';
import { runScenario } from '../../shared/playtest/runScenario';
import { scenarioSchema } from '../../shared/project/schema';
import { loadPhysics } from '../../shared/simulation';
import { ACTION_KINDS } from '../features/play/actionKinds';
import { chargesState } from '../features/play/supplies';
import { FRAME } from './frame';
import { HeadlessEditor, until } from './headlessEditor';

beforeAll(loadPhysics);

const FOOT_OF_WEST: Vec3 = [-2, 0.3, 0.1];

/** Starts free play, and pauses it. */
async function paused(project = FRAME): Promise<HeadlessEditor> {
  const editor = new HeadlessEditor(project);
  await editor.run('play.start');
  await until(editor.play, ({ phase }) => phase === 'running');
  await editor.run('play.pause');
  chargesState(editor).setState({ fuseSeconds: 0 });
  return editor;
}

async function step(editor: HeadlessEditor, ticks: number): Promise<void> {
  for (let i = 0; i < ticks; i++) await editor.run('play.step');
  await until(editor.play, ({ hash }) => hash);
}

describe('Play', () => {
  it('blows up the post that is clicked and not the far one, and Stop puts it back', async () => {
    const editor = await paused();
    const states = () => ['west', 'east'].map((id) => editor.stage.get(id)!.state);
    editor.click(FOOT_OF_WEST);
    await step(editor, 2);
    expect(states()).toEqual(['destroyed', 'standing']);
    await editor.run('play.stop');
    expect(states()).toEqual(['standing', 'standing']);
    expect(editor.project).toBe(FRAME);
  });

  it('gives the hash that the command line gives for the same seed, and another for another', async () => {
    const actions = [{ type: 'dynamite', position: FOOT_OF_WEST }];
    const scenario = scenarioSchema.parse({ id: 's', duration: 0.2, actions });
    const editor = new HeadlessEditor(FRAME);
    editor.play.start(scenario);
    await until(editor.play, ({ hash }) => hash);
    expect(editor.play.state.hash).toBe(runScenario(FRAME, scenario).report.hash);
    expect(editor.play.state.hash).not.toBe(
      runScenario(FRAME, { ...scenario, seed: 2 }).report.hash,
    );
  });

  it('starts again when an action is added in the past, and pauses where it was', async () => {
    const editor = await paused();
    await step(editor, 8);
    await editor.run('play.stepBack');
    const tick = editor.play.nextTick();
    editor.click(FOOT_OF_WEST);
    expect(editor.play.state.phase).toBe('starting');
    await until(editor.play, ({ phase }) => phase === 'paused');
    expect([editor.play.state.frame?.tick, editor.stage.get('west')!.state]).toEqual([
      tick,
      'standing',
    ]);
    await step(editor, 1);
    expect(editor.stage.get('west')!.state).toBe('destroyed');
  });

  it('ignores the answers of a run that has been stopped', async () => {
    const editor = await paused();
    editor.click(FOOT_OF_WEST);
    await editor.run('play.step', 'play.stop', 'play.start');
    await until(editor.play, ({ phase }) => phase === 'running');
    expect([editor.play.state.events, editor.told]).toEqual([[], []]);
  });

  it('reports a run that fails, and plays the next', async () => {
    const editor = await paused();
    editor.play.act({ type: 'damage', part: 'nothing', amount: 1 });
    await editor.run('play.step');
    await until(editor.play, ({ phase }) => phase === 'editing');
    expect(editor.told).toEqual([expect.stringMatching(/^The simulation stopped: .*"nothing"/)]);
    await editor.run('play.start');
    await until(editor.play, ({ phase }) => phase === 'running');
  });
});

describe('the tools of Play', () => {
  const kinds = Object.entries(ACTION_KINDS).flatMap(([type, { play }]) =>
    play ? [[type, play.id]] : [],
  );
  const withDoor = {
    ...FRAME,
    parts: FRAME.parts.update('wall', (wall) => ({ ...wall!, kind: 'door' })),
  };

  it('each add their own type of action', async () => {
    const editor = await paused(withDoor);
    for (const [, id] of kinds) {
      await editor.run(`playTool.${id}`);
      editor.click([1, 2, 0.025]);
    }
    expect(editor.play.actions.map(({ type }) => type)).toEqual(kinds.map(([type]) => type));
  });

  it('spend the loadout, and wired charges wait for the plunger', async () => {
    const editor = await paused({
      ...FRAME,
      mission: { ...FRAME.mission, loadout: { sticks: 3 } },
    });
    chargesState(editor).setState({ sticks: 2 });
    await editor.run('play.wire');
    for (let i = 0; i < 3; i++) editor.click(FOOT_OF_WEST);
    expect(editor.play.actions).toEqual([]);
    expect(editor.told).toEqual([expect.stringContaining('No sticks left')]);
    await editor.run('play.plunger');
    expect(editor.play.actions).toMatchObject([{ sticks: 2 }, { sticks: 1 }]);
  });
});
