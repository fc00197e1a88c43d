import { readFileSync } from 'node:fs';
import { readProject } from '../../shared/project/file/open/readProject';
import { Designer } from '../support/designer';
import { withEditor } from './editorSession';
import { median, type Figure } from './figure';

const COLLAPSE_TICKS = 300;

/** The window's own work while the saloon's first scenario, its collapse, plays. */
export default async function windowBenchmark(): Promise<Figure[]> {
  const { project } = readProject(readFileSync('sample-projects/saloon.matchwood.json', 'utf8'));
  if (!project) throw new Error('The saloon sample cannot be read.');
  return withEditor(project, async (editor) => {
    const { page } = editor;
    const designer = new Designer(page);
    await page.getByRole('combobox', { name: 'Scenario', exact: true }).selectOption({ index: 1 });
    await editor.settle();

    const starts: number[] = [];
    for (let round = 0; round < 6; round++) {
      starts.push(await page.evaluate(timePlay));
      await designer.press('F8');
      await editor.settle();
    }
    async function scriptPerFrame(work: () => Promise<void>): Promise<number> {
      const { script, frames } = await editor.cost(work);
      await designer.press('F8');
      await editor.settle();
      return script / frames;
    }
    async function collapse(): Promise<void> {
      await designer.press('F5');
      await designer.untilTick(COLLAPSE_TICKS);
      await designer.press('F7');
    }
    async function orbit(): Promise<void> {
      await page.mouse.move(600, 300);
      await page.mouse.down({ button: 'middle' });
      await page.mouse.move(640, 300, { steps: 40 });
      await page.mouse.up({ button: 'middle' });
    }
    // The first collapse also compiles shaders and synthesises sounds.
    await scriptPerFrame(collapse);
    const inSoftware = await scriptPerFrame(collapse);
    await editor.skipDrawing();
    const [perFrame, orbiting] = [await scriptPerFrame(collapse), await scriptPerFrame(orbit)];
    // Even so, software composites a frame only every fourth tick or so. A GPU shows one for each.
    await page.getByRole('combobox', { name: 'Speed' }).selectOption({ label: '0.25×' });
    const slowed = await scriptPerFrame(collapse);
    const start = median(starts.slice(1));
    return [
      {
        name: 'Script a frame, saloon collapsing, draw calls dropped',
        value: perFrame,
        unit: 'ms',
        baseline: { name: 'orbiting it', value: orbiting },
        target: { text: '< 4 ms', met: perFrame < 4 },
      },
      {
        name: 'The same at quarter speed, so about a tick a frame',
        value: slowed,
        unit: 'ms',
        baseline: { name: 'full speed', value: perFrame },
      },
      {
        name: 'The same, drawn in software',
        value: inSoftware,
        unit: 'ms',
        baseline: { name: 'draw calls dropped', value: perFrame },
        target: { text: '< 4 ms', met: inSoftware < 4 },
      },
      {
        name: 'Play to a running saloon',
        value: start,
        unit: 'ms',
        baseline: { name: 'the first Play', value: starts[0] },
        target: { text: '< 300 ms', met: start < 300 },
      },
    ];
  });
}

/** Runs in the page: milliseconds from pressing Play until the run can be paused. */
function timePlay(): Promise<number> {
  const button = (name: string): HTMLElement =>
    document.querySelector(`button[aria-label="${name}"]`) as HTMLElement;
  return new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      observer.disconnect();
      resolve(performance.now() - start);
    }).observe(button('Pause'), { attributeFilter: ['aria-disabled'] });
    button('Play').click();
  });
}
