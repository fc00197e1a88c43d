import { describe, expect, it } from 'vitest';
import { updateParts } from '../../shared/authoring/edits/parts';
import { partsOf } from '../../shared/project/derived';
import { buildingOf } from '../../shared/testing/projects';
import { BANDS } from '../features/loads/overlay';
import { layOutGraph } from '../features/markup/graphLayout';
import { GHOSTED } from '../features/markup';
import { rankingTints, STEPS } from '../features/ranking/colours';
import { rankingState } from '../features/ranking/ranking';
import { filtersInWords } from '../features/view/filters';
import { featureLinkColors, shownLinks } from '../viewport';
import { FRAME } from './frame';
import { HeadlessEditor, until } from './headlessEditor';
import { HOTEL } from './hotel';

const inSight = ({ stage }: HeadlessEditor) =>
  [...stage.all()].filter((one) => stage.isShown(one)).length;
const filters = ({ view, project }: HeadlessEditor) => filtersInWords(view.state, project, true);

it('the structure view shows every link of the building, and one deep inside can be picked', async () => {
  const editor = new HeadlessEditor(HOTEL);
  const farCorner = [-5.9, 3.1, -3] as const;
  await editor.run('link.showAll');
  editor.click(farCorner);
  expect(editor.selection.state.links.size).toBe(0);
  await editor.run('link.showAll', 'edit.cancel');
  expect(shownLinks(editor)).toEqual([]);
  await editor.run('overlay.structure');
  expect(shownLinks(editor)).toHaveLength(HOTEL.links.size);
  editor.click(farCorner);
  expect(editor.selection.state.links.size).toBe(1);
});

it('isolation shows the selection and what is then added, and every filter is told of until all is shown', async () => {
  const editor = new HeadlessEditor(FRAME);
  expect(filters(editor)).toEqual([]);
  editor.selection.selectParts(['crate']);
  await editor.run('view.isolate');
  expect(inSight(editor)).toBe(1);
  await editor.run('edit.duplicate');
  expect(inSight(editor)).toBe(2);
  await editor.run('select.hide', 'link.show.WEAK');
  editor.view.setState({ cutHeight: 2 });
  expect(filters(editor)).toEqual([
    'Isolated: 2 parts',
    'Cut away above 2 m',
    '1 part hidden',
    'WEAK links hidden',
  ]);
  await editor.run('view.unfiltered');
  expect([inSight(editor), filters(editor)]).toEqual([5, []]);
});

it('the load overlay gives a selected link that carries little the colour of its band', async () => {
  const editor = new HeadlessEditor(HOTEL);
  const key = HOTEL.links.findKey(({ a, b }) =>
    [a, b].every((id) => HOTEL.parts.get(id)?.grounded),
  )!;
  await editor.run('overlay.loads');
  expect(featureLinkColors(editor)?.has(key)).toBe(false);
  editor.selection.selectLinks([key]);
  expect(featureLinkColors(editor)?.get(key)).toBe(BANDS[0].color);
});

it('the graph names its nodes, and folds a storey or a group into one', () => {
  const project = {
    ...HOTEL,
    parts: HOTEL.parts.map((part) => (part.kind === 'roof' ? { ...part, group: 'Lid' } : part)),
  };
  const names = (...flipped: string[]) =>
    layOutGraph(project, partsOf(project, project.buildings.first()!.id), {
      roles: new Set(['frame']),
      flipped: new Set(flipped),
      width: 700,
    })
      .rows.flat()
      .map(({ name }) => name);
  const has = (all: string[]) =>
    ['Post 1', 'Storey 1', 'Lid', 'Roof 1'].filter((name) => all.includes(name));
  expect(has(names())).toEqual(['Post 1', 'Lid']);
  expect(has(names('storey Storey 1', 'group Lid'))).toEqual(['Storey 1', 'Roof 1']);
});

describe('the ranking', () => {
  const post = (id: string, x: number, z: number) => ({
    id,
    position: [x, 1.5, z],
    size: [0.2, 3, 0.2],
    grounded: true,
    mass: 10,
  });
  /** One post alone under a light load, and three that share a heavy one. */
  const YARD = buildingOf({
    totalHealth: 1000,
    parts: [
      post('lone', -4, 0),
      { id: 'cap', position: [-4, 3.1, 0], size: [1, 0.2, 0.2], mass: 40 },
      ...[2, 3, 4].map((x) => post(`leg-${x}`, x, 0)),
      { id: 'lintel', position: [3, 3.1, 0], size: [2.2, 0.2, 0.2], mass: 300, health: 500 },
    ],
    links: [['lone', 'cap'], ...[2, 3, 4].map((x) => [`leg-${x}`, 'lintel'])].map(([a, b]) => ({
      a,
      b,
      type: 'STRUCTURAL',
    })),
  });

  it('gives what each part carries and what falls without it, colours by either, and follows an edit', async () => {
    const editor = new HeadlessEditor(YARD);
    const ranking = rankingState(editor);
    await editor.run('overlay.carried');
    await until(ranking, ({ carried }) => carried);
    expect(['lone', 'leg-3'].map((id) => Math.round(ranking.state.carried!.get(id)!))).toEqual([
      392, 980,
    ]);
    expect(ranking.state.losses.size).toBe(0);
    expect(['leg-3', 'lintel'].map((id) => rankingTints(editor)?.get(id))).toEqual([
      STEPS[0].tint,
      GHOSTED,
    ]);

    await editor.run('overlay.critical');
    await until(ranking, ({ losses }) => losses.size === YARD.parts.size);
    expect(['lone', 'leg-3'].map((id) => ranking.state.losses.get(id)?.kilograms)).toEqual([40, 0]);
    expect(['lone', 'leg-3'].map((id) => rankingTints(editor)?.get(id))).toEqual([
      STEPS[0].tint,
      GHOSTED,
    ]);

    const before = ranking.state;
    editor.edit('Name', (draft) => updateParts(draft, ['cap'], () => ({ name: 'Cap' })));
    expect(ranking.state).toBe(before);
    editor.edit('Weigh', (draft) => updateParts(draft, ['cap'], () => ({ mass: 90 })));
    expect(ranking.state.carried).toBeNull();
    await until(ranking, ({ losses }) => losses.get('lone')?.kilograms === 90);
  });
});
