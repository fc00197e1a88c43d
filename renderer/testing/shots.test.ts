import { describe, expect, it } from 'vitest';
import { exportMission } from '../../shared/export/exportMission';
import { runsAlike } from '../../shared/playtest/staleness';
import { readProject } from '../../shared/project/file/open/readProject';
import { writeProject } from '../../shared/project/file/writeProject';
import { scenarioSchema } from '../../shared/project/schema';
import { takeStill } from '../features/shots';
import { lookThrough } from '../features/shots/cameras';
import { framesOf, runToFilm } from '../features/shots/filmedRun';
import { FRAME } from './frame';
import { HeadlessEditor } from './headlessEditor';

const BLAST = scenarioSchema.parse({
  id: 'blast',
  duration: 0.2,
  actions: [{ at: 0.05, type: 'dynamite', position: [-2, 0.3, 0.1] }],
});

describe('saved cameras', () => {
  it('are kept in the file, and change neither the mission nor a run', async () => {
    const editor = new HeadlessEditor(FRAME);
    editor.camera.setState({ yaw: 77, distance: 5 });
    await editor.run('shots.camera', 'shots.camera');
    const { project } = readProject(writeProject(editor.project));
    expect(project!.cameras.map(({ name }) => name)).toEqual(['Camera 1', 'Camera 2']);
    expect(writeProject(FRAME)).not.toContain('cameras');
    expect(exportMission(project!)).toEqual(exportMission(FRAME));
    expect(runsAlike(project!, FRAME)).toBe(true);
    const other = new HeadlessEditor(project!);
    lookThrough(other, project!.cameras[0].id);
    expect(other.camera.state).toEqual(editor.camera.state);
  });

  it('a still needs a camera that exists, and a size that can be drawn', async () => {
    const editor = new HeadlessEditor(FRAME);
    const size = { width: 64, height: 64 };
    await expect(takeStill(editor, { ...size, camera: 'x' })).rejects.toThrow(/no saved camera/);
    await expect(takeStill(editor, { ...size, width: 0.5 })).rejects.toThrow(/whole pixels/);
  });
});

describe("a video's frames", () => {
  it('are of the chosen scenario at exact ticks, and leave the editor as it was', async () => {
    const editor = new HeadlessEditor({ ...FRAME, scenarios: [BLAST] });
    expect(runToFilm(editor)).toBeNull();
    editor.play.setState({ scenarioId: 'blast' });
    const seen = [];
    for await (const tick of framesOf(editor, runToFilm(editor)!, 15))
      seen.push([tick, editor.play.state.frame?.tick, editor.stage.get('west')?.state]);
    expect(seen).toEqual([
      [0, 0, 'standing'],
      [4, 4, 'destroyed'],
      [8, 8, 'destroyed'],
    ]);
    expect(editor.play.state.phase).toBe('editing');
  });

  it('leave the run whole when the video is cancelled', async () => {
    const editor = new HeadlessEditor(FRAME);
    editor.play.start({ ...BLAST, duration: null }, [], 40);
    await editor.play.until(({ phase }) => phase === 'paused');
    for await (const tick of framesOf(editor, runToFilm(editor)!, 30)) if (tick === 4) break;
    await editor.play.until(({ phase }) => phase === 'paused');
    expect(editor.play.state.latest?.ticks).toBe(40);
  });
});
