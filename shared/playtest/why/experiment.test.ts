import { beforeAll, describe, expect, it } from 'vitest';
import { deleteParts } from '../../authoring/edits/parts';
import { linksOf } from '../../project/derived';
import { Draft } from '../../project/edit';
import { sortedById } from '../../project/ids';
import type { Project } from '../../project/project';
import { loadPhysics, Random, type SimEvent } from '../../simulation';
import { generatedHouse, tuned } from '../../simulation/testing/houses';
import { destroy, reportAfter } from '../../simulation/testing/runs';
import { chainTo } from './chain';

beforeAll(loadPhysics);

const CUTS = 5;
/** Ticks between cuts. No break falls due on one: it would then have two causes, each enough alone. */
const GAP = 11;
const TICKS = CUTS * GAP + 10;

/** The same in any run in which the same thing happens to the same parts at the same time. */
function keyOf(event: SimEvent): string {
  const about = event.type === 'action' ? event.action : event;
  const parts = 'a' in about ? [about.a, about.b] : 'part' in about ? [about.part] : [];
  return [event.tick, event.type, ...parts].join(' ');
}

/** Posts are cut one by one, and far trim is broken between a cut and what it brings down. */
function trial(options: object, seed: number) {
  const house = tuned(generatedHouse(options), { totalHealth: 1e5 });
  const project: Project = { ...house, settings: { ...house.settings, bodyBudget: 0 } };
  const random = new Random(seed, 'cuts');
  const parts = sortedById(project.parts.values());
  const fittings = parts.filter(
    ({ id, kind }) =>
      kind === 'trim' && linksOf(project, id).every(({ link }) => link.type === 'WEAK'),
  );
  const posts = parts.filter(({ kind, grounded }) => kind === 'post' && grounded);
  const [x, , z] = random.pick(posts).position;
  const away = ({ position }: (typeof parts)[0]) => Math.hypot(position[0] - x, position[2] - z);
  const cuts = posts.sort((a, b) => away(a) - away(b)).slice(0, CUTS);
  const bystanders = fittings.sort((a, b) => away(b) - away(a)).slice(0, 3);
  const actions = [
    ...cuts.map(({ id }, i) => destroy(id, (GAP * i) / 60)),
    ...bystanders.map(({ id }, i) => destroy(id, (GAP * (CUTS - 1 - i) + 2) / 60)),
  ];
  const { events } = reportAfter(project, actions, TICKS);
  const effects = events.filter(
    (event) =>
      event.type === 'part_collapsed' || (event.type === 'link_broken' && event.utilisation),
  );
  return { project, actions, events, effects, bystanders: bystanders.map(({ id }) => id) };
}

describe.each([
  [{}, 1],
  [{ storeys: 1, roof: 'gable' }, 2],
  [{ storeys: 3, width: 6, balcony: true }, 3],
  [{ width: 12, porch: false, roof: 'flat' }, 4],
])('in the generated house %j', (options, seed) => {
  let run: ReturnType<typeof trial>;
  /** The parts destroyed in the event's chain. Spared alone, one of them may only fall instead. */
  const culpritOf = (event: SimEvent): string =>
    chainTo(run.events, event)
      .flatMap((step) => (step.type === 'part_destroyed' ? step.part : []))
      .join();
  const sparing = (parts: string): Set<string> => {
    const draft = new Draft(run.project);
    for (const part of parts.split(',')) draft.update('parts', part, { health: 1e9 });
    return new Set(reportAfter(draft.project, run.actions, TICKS).events.map(keyOf));
  };
  beforeAll(() => void (run = trial(options, seed)));

  it('nothing happens then if the parts that it is put down to are spared, though it does if a bystander is', () => {
    expect(run.effects.some(({ type }) => type === 'link_broken')).toBe(true);
    for (const culprit of new Set(run.effects.map(culpritOf))) {
      const remaining = sparing(culprit);
      const blamed = run.effects.filter((event) => culpritOf(event) === culprit).map(keyOf);
      expect(blamed.filter((key) => remaining.has(key))).toEqual([]);
    }
    const remaining = sparing(run.bystanders[0]);
    const recurring = run.effects.filter((event) => remaining.has(keyOf(event)));
    expect(recurring.length).toBeGreaterThan(0.9 * run.effects.length);
  });

  it('deleting the bystanders leaves every chain as it was', () => {
    const draft = new Draft(run.project);
    deleteParts(draft, run.bystanders);
    const actions = run.actions.filter(({ part }) => !run.bystanders.includes(part));
    const { events } = reportAfter(draft.project, actions, TICKS);
    const again = new Map(events.map((event) => [keyOf(event), chainTo(events, event).map(keyOf)]));
    // Their weight can decide a link that was on the edge.
    const recurring = run.effects.filter((event) => again.has(keyOf(event)));
    expect(recurring.length).toBeGreaterThan(0.9 * run.effects.length);
    for (const event of recurring) {
      expect(again.get(keyOf(event))).toEqual(chainTo(run.events, event).map(keyOf));
    }
  });
});
