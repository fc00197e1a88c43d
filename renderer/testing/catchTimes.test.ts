import { beforeAll, expect, it } from 'vitest';
import { scenarioSchema } from '../../shared/project/schema';
import { loadPhysics } from '../../shared/simulation';
import { box } from '../../shared/simulation/testing/runs';
import { buildingOf } from '../../shared/testing/projects';
import { catchTints, shownScale } from '../features/fire/spread/catchTimes';
import { GHOSTED } from '../features/markup';
import { HeadlessEditor, until } from './headlessEditor';

beforeAll(loadPhysics);

it('colours parts by when they caught, also after Stop, and ghosts those that did not', async () => {
  const parts = ['early', 'late', 'spared'].map((id, i) =>
    box(id, [5 * i, 0.25, 0], [0.5, 0.5, 0.1], { grounded: true }),
  );
  const editor = new HeadlessEditor(buildingOf({ parts }));
  const actions = [0, 1].map((i) => ({ at: 1.2 * i, type: 'ignite', position: [5 * i, 0.25, 0] }));
  await editor.run('overlay.caught');
  expect(catchTints(editor)).toBeNull();
  editor.play.setState({ speed: 8 });
  await editor.play.start(scenarioSchema.parse({ id: 'torches', duration: 1.5, actions }));
  await until(editor.play, ({ hash }) => hash);
  await editor.run('play.stop');

  const { bands } = shownScale(editor)!;
  expect(bands).toMatchObject([
    { from: 0, to: 1, parts: ['early'] },
    { from: 1, to: 2, parts: ['late'] },
  ]);
  expect(Object.fromEntries(catchTints(editor)!)).toEqual({
    early: bands[0].tint,
    late: bands[1].tint,
    spared: GHOSTED,
  });
  await editor.run('overlay.roles');
  expect(catchTints(editor)).toBeNull();
});
