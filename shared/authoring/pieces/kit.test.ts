import { beforeAll, describe, expect, it } from 'vitest';
import { distance, type Vec3 } from '../../geometry/vec3';
import { Draft } from '../../project/edit';
import type { Project } from '../../project/project';
import { referenceErrors } from '../../project/references';
import { BIT_STRIDE, loadPhysics, type Simulation } from '../../simulation';
import { advance, reportAfter, start } from '../../simulation/testing/runs';
import { findProblems } from '../checks/findProblems';
import { clipOfPrefab, standingOnOrigin } from '../edits/prefabs';
import { moveParts } from '../edits/transform';
import { KIT_PIECES, PLACEABLE_PIECES } from './kitPieces';
import { KIT_RIGS } from './kitRigs';
import { clipOfPiece } from './pieceEdits';

beforeAll(loadPhysics);

function placed(id: string, height = 0): Project {
  const piece = KIT_PIECES.get(id);
  const rig = KIT_RIGS.find(({ prefab }) => prefab.id === id);
  const draft = new Draft(
    standingOnOrigin(piece ? clipOfPiece(piece, KIT_PIECES) : clipOfPrefab(rig!.prefab)),
  );
  moveParts(draft, draft.project.parts.keys(), [0, height, 0]);
  return draft.project;
}

const positionOf = (run: Simulation, id: string): Vec3 => run.view.town.partsById.get(id)!.position;
const typesIn = (run: Simulation): string[] => run.report().events.map(({ type }) => type);

function shoot(run: Simulation, [x, y, z]: Vec3): void {
  run.schedule({ at: 0, type: 'shot', origin: [x, y, z + 5], direction: [0, 0, -1] });
}

const IDS = [...PLACEABLE_PIECES, ...KIT_RIGS.map(({ prefab }) => prefab)].map(({ id }) => id);

it.each(IDS)('the kit’s %s has no problems, and comes to no harm by itself', (id) => {
  const project = placed(id, id === 'chandelier' ? 2 : 0);
  expect(
    [
      ...referenceErrors(project),
      ...findProblems(project).filter(({ subject }) => subject?.kind !== 'building'),
    ].map(({ message }) => message),
  ).toEqual([]);
  expect(reportAfter(project, [], id === 'sliding-gate' ? 260 : 60).events).toEqual([]);
});

describe('a crate', () => {
  it('sheds the planks that it lands on, stays a crate, and keeps its total mass', () => {
    const run = start(placed('crate', 1.5));
    const { town } = run.view;
    const bodiesOf = () => [...new Set(town.parts.map((part) => part.body!))];
    const totalMass = (): number =>
      bodiesOf()
        .flatMap(({ parts }) => parts)
        .reduce((sum, part) => sum + part.mass, 0);
    const whole = totalMass();
    const underside = town.parts.filter((part) => part.position[1] < 1.52);
    expect(bodiesOf()).toHaveLength(1);
    while (bodiesOf().length === 1 && run.tick < 60) run.step();
    const shed = town.parts.filter((part) => part.body!.parts.length === 1);
    expect(shed.length).toBeGreaterThan(0);
    expect(underside).toEqual(expect.arrayContaining(shed));
    expect(bodiesOf()).toHaveLength(shed.length + 1);
    expect(totalMass()).toBeCloseTo(whole, 3);
  });

  it('loses nothing in a short drop, and one plank to a bullet', () => {
    const run = advance(start(placed('crate', 0.05)), 40);
    expect(typesIn(run)).toEqual([]);
    shoot(run, [0, 0.3, 0]);
    expect(typesIn(advance(run, 10))).toEqual(['action', 'part_destroyed']);
    expect(run.takeFrame().pieces.bits).toHaveLength(2 * BIT_STRIDE);
  });
});

it('a bottle shatters into bits when it falls from a table', () => {
  const run = advance(start(placed('bottle', 1)), 30);
  expect(run.report().parts['fixture-01'].state).toBe('destroyed');
  expect(run.takeFrame().pieces.bits.length).toBeGreaterThan(2 * BIT_STRIDE);
});

it('a sign swings on its last chain', () => {
  const run = start(placed('hanging-sign'));
  const before = positionOf(run, 'sign');
  shoot(run, [before[0] - 0.4, 2.8, 0]);
  const { joints } = advance(run, 90).report();
  expect([joints.chain0.brokenAt, joints.chain1.brokenAt]).toEqual([0, null]);
  expect(distance(positionOf(run, 'sign'), before)).toBeGreaterThan(0.2);
  expect(positionOf(run, 'sign')[1]).toBeGreaterThan(1.8);
});

it('a chandelier falls when its rope is shot', () => {
  const run = start(placed('chandelier', 2));
  shoot(run, [0, 2.9, 0]);
  expect(positionOf(advance(run, 60), 'stem')[1]).toBeLessThan(0.6);
});

it('swing doors open to a bullet and close again', () => {
  const run = start(placed('swing-doors'));
  shoot(run, [0.1, 1.15, 0]);
  expect(positionOf(advance(run, 15), 'leaf1')[2]).toBeLessThan(-0.03);
  expect(positionOf(advance(run, 240), 'leaf1')[2]).toBeCloseTo(0, 1);
  expect(typesIn(run)).toEqual(['action', 'part_dislodged']);
});

it('a windmill turns a quarter of a circle each second', () => {
  const run = advance(start(placed('windmill')), 60);
  const next = positionOf(run, 'blade90');
  expect(distance(positionOf(advance(run, 60), 'blade0'), next)).toBeLessThan(0.05);
});

it('a dummy comes apart by way of tendons', () => {
  const run = start(placed('ragdoll-dummy'), [
    { at: 0, type: 'dynamite', position: [0, 0.6, 0.7] },
  ]);
  advance(run, 10);
  const hurt = typesIn(run);
  expect(hurt).toContain('joint_broken');
  expect(hurt).not.toContain('tendon_broken');
  expect(typesIn(advance(run, 180))).toContain('tendon_broken');
});
