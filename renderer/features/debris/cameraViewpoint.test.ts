import { expect, it, vi } from 'vitest';
import type { Action } from '../../../shared/project/schema';
import type { Frame } from '../../../shared/simulation';
import { FRAME } from '../../testing/frame';
import { HeadlessEditor } from '../../testing/headlessEditor';

it('the camera is recorded only while the preview is on, and only when it has moved', async () => {
  const editor = new HeadlessEditor(FRAME);
  const actions: Action[] = [];
  let tick = 0;
  vi.spyOn(editor.play, 'nextTick').mockImplementation(() => tick);
  vi.spyOn(editor.play, 'act').mockImplementation(
    (input) => void actions.push(editor.play.timed(input)),
  );
  async function playOneSecond(): Promise<void> {
    tick += 60;
    editor.play.setState({ frame: { tick, loads: [] } as unknown as Frame });
    await Promise.resolve();
  }

  editor.play.setState({ phase: 'running', script: { seed: 1, actions, duration: null } });
  editor.camera.setState({ target: [0, 2, 0], yaw: 0, pitch: 0, distance: 10 });
  await playOneSecond();
  expect(actions).toEqual([]);

  await editor.run('play.distancePreview');
  await playOneSecond();
  await playOneSecond();
  editor.camera.setState({ distance: 50 });
  await playOneSecond();
  expect(actions).toMatchObject([
    { at: 2, type: 'viewpoint', position: [0, 2, 10] },
    { at: 4, type: 'viewpoint', position: [0, 2, 50] },
  ]);
  editor.play.reset();
});
