import type { Page } from '@playwright/test';
import { proposeLinks } from '../../shared/authoring/linking/proposeLinks';
import type { Project } from '../../shared/project/project';
import { Designer } from '../support/designer';
import { BENCH_FILE, withEditor, type Cost, type EditorSession } from './editorSession';
import { median, milliseconds, type Figure } from './figure';
import { townOf } from './townOf';

const WARM_UP = 3;
const ROUNDS = 7;
const FRAME = 16;
const BASELINE = '1,000 parts';

const GESTURES = {
  select: 'select',
  move: 'move',
  undo: 'undo',
  nudge: 'nudge',
  delete: 'delete a linked part',
  place: 'place and link a post',
  structure: 'move in the structure view',
} as const;
type Gesture = keyof typeof GESTURES;

interface Measured extends Record<Gesture, number> {
  /** Milliseconds of script for each part that the ranking tries. */
  readonly ranking: number;
  readonly calls: number;
  readonly idleFrames: number;
  readonly launch: number;
  readonly open: number;
  readonly autoLink: number;
}

/** On the page's clock. */
async function momentShown(page: Page): Promise<number> {
  const shown = await page.waitForFunction(() => {
    const size = document.querySelector('[aria-label="Project size"]')?.textContent ?? '';
    return /^[1-9]/.test(size) && performance.now();
  });
  return Number(await shown.jsonValue());
}

/** From Enter in the Open dialog, with an empty project showing. */
async function timeToReopen(editor: EditorSession): Promise<number> {
  const { page } = editor;
  const designer = new Designer(page);
  await page.getByRole('button', { name: /problem/ }).waitFor();
  await designer.startEmpty();
  await designer.press('Control+o');
  await designer.field('File name').fill(BENCH_FILE);
  await editor.settle();
  const start = await page.evaluate(() => performance.now());
  await designer.press('Enter');
  return (await momentShown(page)) - start;
}

async function rankingCost(editor: EditorSession): Promise<number> {
  const status = editor.page.getByText(/^Tried \d+ of/);
  await new Designer(editor.page).tab('Ranking');
  const [tried, all] = ((await status.innerText()).match(/\d+/g) ?? []).map(Number);
  const { script } = await editor.cost(() => status.waitFor({ state: 'hidden' }));
  return script / (all - tried);
}

export function measureEditing(
  town: Project,
  files: Record<string, Uint8Array> = {},
): Promise<Measured> {
  const unlinked = {
    ...town,
    links: town.links.clear(),
    parts: town.parts.map((part) => ({ ...part })),
  };
  const autoLink = milliseconds(() => proposeLinks(unlinked));
  return withEditor(
    town,
    async (editor) => {
      const { page } = editor;
      const launch = await momentShown(page);
      const open = await timeToReopen(editor);
      // One house fills the view in both towns, so that the same gestures do the same thing.
      await page.keyboard.press('f');
      await page.getByRole('button', { name: /problem/ }).waitFor();
      await editor.settle();
      const box = await page.getByTestId('viewport').boundingBox();
      if (!box) throw new Error('The viewport is not shown.');
      const rounds: Record<Gesture | 'calls', number>[] = [];
      for (let round = 0; round < WARM_UP + ROUNDS; round++) {
        const [x, y] = [box.x + box.width / 2 + (round % 2) * 60, box.y + box.height / 2 - 30];
        await editor.cost(() => page.keyboard.press('Escape').then(() => page.mouse.move(x, y)));
        const select = await editor.cost(() => page.mouse.click(x, y));
        const drag = async (): Promise<Cost> => {
          await editor.cost(() => page.mouse.down().then(() => page.mouse.move(x + 30, y)));
          const cost = await editor.cost(() => page.mouse.move(x + 70, y));
          await editor.cost(() => page.mouse.up());
          return cost;
        };
        const press = (keys: string): Promise<Cost> => editor.cost(() => page.keyboard.press(keys));
        const move = await drag();
        const undo = await press('Control+z');
        const nudge = await press('Shift+ArrowUp');
        await press('Control+z');
        await page.keyboard.press('c');
        await page.mouse.move(x, y);
        const structure = await drag();
        await page.keyboard.press('Control+z');
        await press('c');
        const removal = await press('Delete');
        await page.keyboard.press('Control+z');
        await page.keyboard.press('b');
        await editor.cost(() => page.mouse.move(x + 1, y));
        const place = await editor.cost(() => page.mouse.click(x + 1, y));
        await page.keyboard.press('Control+z');
        await press('w');
        if ([move, undo, nudge, structure, removal, place].some(({ frames }) => frames === 0))
          throw new Error('The gesture changed nothing.');
        rounds.push({
          select: select.script,
          move: move.script,
          undo: undo.script,
          nudge: nudge.script,
          delete: removal.script,
          place: place.script,
          structure: structure.script,
          calls: move.calls / move.frames,
        });
      }
      const typical = (key: keyof (typeof rounds)[number]): number =>
        median(rounds.slice(WARM_UP).map((round) => round[key]));
      const idle = await editor.cost(() => page.waitForTimeout(2000));
      return {
        select: typical('select'),
        move: typical('move'),
        undo: typical('undo'),
        nudge: typical('nudge'),
        delete: typical('delete'),
        place: typical('place'),
        structure: typical('structure'),
        ranking: await rankingCost(editor),
        calls: typical('calls'),
        idleFrames: idle.frames,
        launch,
        open,
        autoLink,
      };
    },
    files,
  );
}

export default async function editorBenchmark(): Promise<Figure[]> {
  const [small, large] = [await measureEditing(townOf(1000)), await measureEditing(townOf(10_000))];
  const figure = (
    key: keyof Measured,
    name: string,
    unit: string,
    text: string,
    met: boolean,
  ): Figure => ({
    name: `${name}, 10,000 parts`,
    value: large[key],
    unit,
    baseline: { name: BASELINE, value: small[key] },
    target: { text, met },
  });
  return [
    ...(Object.keys(GESTURES) as Gesture[]).map((key) =>
      figure(
        key,
        `Script to ${GESTURES[key]}`,
        'ms',
        '< 16 ms, ≤ 2×',
        large[key] < FRAME && large[key] <= 2 * small[key],
      ),
    ),
    figure(
      'ranking',
      'Script for each part that is ranked',
      'ms',
      '< 16 ms',
      large.ranking < FRAME,
    ),
    figure('calls', 'Draw calls a frame', 'calls', '≤ 60', large.calls <= 60),
    figure('idleFrames', 'Frames in 2 s idle', 'frames', '0', large.idleFrames === 0),
    figure('autoLink', 'Auto-link', 'ms', '< 1 s', large.autoLink < 1000),
    figure('open', 'Open', 'ms', '< 2 s', large.open < 2000),
    {
      name: 'Start the window and open, 10,000 parts',
      value: large.launch,
      unit: 'ms',
      baseline: { name: BASELINE, value: small.launch },
    },
  ];
}
