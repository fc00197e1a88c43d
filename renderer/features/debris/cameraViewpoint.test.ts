import { expect, it, vi } from 'vitest';
import { actionSchema, type Action } from '../../../shared/project/schema';
import type { Frame } from '../../../shared/simulation';
import { usePlay } from '../../play/playStore';
import { useCamera } from '../../stores/view';
import { followCamera, useDistancePreview } from './cameraViewpoint';

const actions: Action[] = [];
let tick = 0;

vi.mock('../../play/playback', () => ({
  nextTick: () => tick,
  act: (input: object) => actions.push(actionSchema.parse({ ...input, at: tick / 60 })),
}));

async function playOneSecond(): Promise<void> {
  tick += 60;
  usePlay.setState({ frame: { tick } as Frame });
  await Promise.resolve();
}

it('the camera is recorded only while the preview is on, and only when it has moved', async () => {
  followCamera();
  usePlay.setState({ phase: 'running', script: { seed: 1, actions, duration: null } });
  useCamera.setState({ target: [0, 2, 0], yaw: 0, pitch: 0, distance: 10 });
  await playOneSecond();
  expect(actions).toEqual([]);

  useDistancePreview.setState({ on: true });
  await playOneSecond();
  await playOneSecond();
  useCamera.setState({ distance: 50 });
  await playOneSecond();
  expect(actions).toMatchObject([
    { at: 2, type: 'viewpoint', position: [0, 2, 10] },
    { at: 4, type: 'viewpoint', position: [0, 2, 50] },
  ]);
});
