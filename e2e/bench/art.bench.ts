import { readFileSync } from 'node:fs';
import {
  boxCorners,
  glbOf,
  imported,
  land,
  wallWithWindow,
} from '../../shared/import/testing/gltfFiles';
import { readProject } from '../../shared/project/file/open/readProject';
import { emptyProject, type Project } from '../../shared/project/project';
import { loadPhysics, Simulation, tickAt } from '../../shared/simulation';
import { Designer } from '../support/designer';
import { measureEditing } from './editor.bench';
import { withEditor } from './editorSession';
import { median, milliseconds, type Figure } from './figure';
import { townOf } from './townOf';

const KINDS = 20;
const TICKS = tickAt(6);
/** Half are walls with a hole, and each has a material of its own. */
const KIT = Array.from({ length: KINDS }, (_, i) => ({
  name: `module_${i}`,
  material: `paint_${i}`,
  corners: i < KINDS / 2 ? wallWithWindow() : boxCorners([0, 0, 0], [1, 1 + i / 10, 1]),
}));
const hills = (x: number, z: number): number =>
  Math.max(0, Math.hypot(x, z) / 20 - 1) * Math.sin(x / 7) * Math.cos(z / 9);
/** 200,978 triangles of 0.6 m. It is level where the saloon stands, and hilly further out. */
const TERRAIN = { name: 'terrain', corners: land(200, 317, hills) };
/** The same with bumps of 15 cm, under the saloon too. */
const UNEVEN = {
  name: 'terrain',
  corners: land(
    200,
    317,
    (x, z) => hills(x, z) + 0.15 * Math.sin(x / 1.3) * Math.cos(z / 1.7) - 0.1,
  ),
};

async function moduleFigures(): Promise<Figure[]> {
  const boxes = townOf(5000);
  const { project } = await imported(KIT, 'kit', boxes);
  const modules = KIT.flatMap(
    ({ name }) => project.modules.find(({ node }) => node === name) ?? [],
  );
  let count = 0;
  const parts = project.parts.map((part) => {
    const { id, hulls } = modules[(count++ % (KINDS / 2)) + (part.kind === 'wall' ? 0 : KINDS / 2)];
    return { ...part, shape: 'box' as const, module: id, hulls };
  });
  const plain = await measureEditing(boxes);
  const art = await measureEditing({ ...project, parts }, { 'model.glb': await glbOf(...KIT) });
  const slowest = (costs: typeof art): number =>
    Math.max(costs.select, costs.move, costs.undo, costs.nudge, costs.delete, costs.place);
  return [
    {
      name: 'Draw calls a frame, 5,000 modules of 20 kinds',
      value: art.calls,
      unit: 'calls',
      baseline: { name: 'plain shapes', value: plain.calls },
      target: { text: '≤ 80', met: art.calls <= 80 },
    },
    {
      name: 'Script for the slowest edit among them',
      value: slowest(art),
      unit: 'ms',
      baseline: { name: 'plain shapes', value: slowest(plain) },
      target: { text: '< 16 ms', met: slowest(art) < 16 },
    },
  ];
}

/** Milliseconds from choosing the file until it is in the project, and of the longest task meanwhile. */
function timeImport(file: Uint8Array): Promise<{ whole: number; longest: number }> {
  return withEditor(
    emptyProject(),
    async (editor) => {
      const designer = new Designer(editor.page);
      await editor.skipDrawing();
      await editor.page.getByTestId('viewport').waitFor();
      await designer.command('Import a model…');
      await designer.field('File name').fill('terrain.glb');
      await editor.settle();
      const tasks = await editor.page.evaluateHandle(() => {
        // The browser reports only tasks of 50 ms or more.
        const durations = [50];
        new PerformanceObserver((list) =>
          durations.push(...list.getEntries().map(({ duration }) => duration)),
        ).observe({ type: 'longtask' });
        return durations;
      });
      const start = performance.now();
      await designer.press('Enter');
      await editor.page
        .getByRole('dialog')
        .getByRole('button', { name: 'Import', exact: true })
        .click();
      await editor.page.getByLabel('Unsaved changes').waitFor();
      const whole = performance.now() - start;
      await editor.settle();
      return { whole, longest: Math.max(...(await tasks.jsonValue())) };
    },
    { 'terrain.glb': file },
  );
}

async function importFigures(): Promise<Figure[]> {
  const small = await timeImport(await glbOf({ name: 'terrain', corners: land(200, 10, () => 0) }));
  const large = await timeImport(await glbOf(TERRAIN));
  return [
    {
      name: 'Import a terrain of 200,000 triangles',
      value: large.whole,
      unit: 'ms',
      baseline: { name: '200 triangles', value: small.whole },
      target: { text: '< 5 s', met: large.whole < 5000 },
    },
    {
      name: "The window's longest pause meanwhile",
      value: large.longest,
      unit: 'ms',
      baseline: { name: '200 triangles', value: small.longest },
    },
  ];
}

async function collapseFigures(): Promise<Figure[]> {
  await loadPhysics();
  const { project: flat } = readProject(
    readFileSync('sample-projects/saloon.matchwood.json', 'utf8'),
  );
  const scenario = flat?.scenarios.find(({ id }) => id === 'three-sticks');
  if (!flat || !scenario) throw new Error('The saloon has no scenario "three-sticks".');
  const groundless = { ...flat, settings: { ...flat.settings, ground: false } };
  const sites = [flat];
  for (const terrain of [TERRAIN, UNEVEN])
    sites.push((await imported([terrain], 'scenery', groundless)).project);
  const tickOn = (project: Project, seed: number): number => {
    const simulation = new Simulation(project, { ...scenario, seed });
    const whole = milliseconds(() => {
      while (simulation.tick < TICKS) simulation.step();
    });
    simulation.dispose();
    return whole / TICKS;
  };
  // The first round warms up.
  const rounds = [1, 1, 2, 3, 4, 5].map((seed) => sites.map((site) => tickOn(site, seed))).slice(1);
  const [onFlat, ...onTerrain] = sites.map((_, i) => median(rounds.map((round) => round[i])));
  return ['with a level site', 'uneven all over'].map((kind, i) => ({
    name: `A collapse tick on that terrain, ${kind}`,
    value: onTerrain[i],
    unit: 'ms',
    baseline: { name: 'flat ground', value: onFlat },
    target: { text: 'at most 1.25×', met: onTerrain[i] <= 1.25 * onFlat },
  }));
}

export default async function artBenchmark(): Promise<Figure[]> {
  return [...(await moduleFigures()), ...(await importFigures()), ...(await collapseFigures())];
}
