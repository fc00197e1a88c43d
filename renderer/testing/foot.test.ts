import { beforeAll, describe, expect, it } from 'vitest';
import { KIT_RIGS } from '../../shared/authoring/pieces/kitRigs';
import { distance, type Vec3 } from '../../shared/geometry/vec3';
import { eyesOf } from '../../shared/playtest/onFoot/route';
import { routeFault } from '../../shared/playtest/onFoot/routeFault';
import { runScenario } from '../../shared/playtest/runScenario';
import { readProject } from '../../shared/project/file/open/readProject';
import { writeProject } from '../../shared/project/file/writeProject';
import { loadPhysics } from '../../shared/simulation';
import { buildingOf } from '../../shared/testing/projects';
import { eyeOf } from '../editor';
import { footState } from '../features/foot/footState';
import { supplyIn } from '../features/play';
import { FootPlayer } from './footPlayer';
import { HeadlessEditor, until } from './headlessEditor';

beforeAll(loadPhysics);

const POST: Vec3 = [3, 0.5, 0];
const YARD = buildingOf(
  {
    totalHealth: 1000,
    parts: [
      { id: 'post', position: [3, 1.5, 0], size: [0.2, 3, 0.2], grounded: true },
      { id: 'door', kind: 'door', position: [0, 1.1, 0], size: [1.2, 2.2, 0.05], grounded: true },
      { id: 'leg', position: [-8, 1.5, 0], size: [0.2, 3, 0.2], grounded: true },
      { id: 'slab', position: [-8, 3.4, 0], size: [4, 0.8, 2] },
    ],
    links: [{ a: 'leg', b: 'slab', type: 'STRUCTURAL' }],
  },
  {
    mission: { loadout: { sticks: 2 } },
    settings: { impactDamageScale: 0 },
    markers: [{ id: 'start', kind: 'player', position: [0, 0, 8] }],
  },
);

function onFoot(project = YARD, ticksPerFrame = 2): Promise<FootPlayer> {
  return new FootPlayer(new HeadlessEditor(project), ticksPerFrame).start();
}

describe('Play on foot', () => {
  it('starts at the marker, switches cameras with one command, and Stop gives the camera back', async () => {
    const { editor } = await onFoot();
    const fromEyes = (): number => distance(eyeOf(editor.camera.state), [0, 1.6, 8]);
    expect(fromEyes()).toBeCloseTo(0);
    await editor.run('view.walk');
    expect(fromEyes()).toBeGreaterThan(10);
    editor.click(POST);
    expect(editor.play.actions).toEqual([]);
    await editor.run('view.walk');
    expect(fromEyes()).toBeCloseTo(0);
    await editor.run('play.stop');
    expect(editor.camera.state).toEqual(new HeadlessEditor(YARD).camera.state);
  });

  it('covers the same ground in a second whatever the frame rate, and more at a run', async () => {
    const metres = async (ticksPerFrame: number, running: boolean): Promise<number> => {
      const player = await onFoot(YARD, ticksPerFrame);
      await player.forward(60, running);
      return 8 - player.stance.position[2];
    };
    expect(await metres(1, false)).toBeCloseTo(4, 9);
    expect(await metres(15, false)).toBeCloseTo(4, 9);
    expect(await metres(15, true)).toBeCloseTo(7, 9);
  });

  it('plants only within reach, one thing at a time, and no more than the loadout', async () => {
    const player = await onFoot();
    const { play } = player.editor;
    player.use(POST);
    expect(footState(player.editor).state.refusal?.text).toMatch(/Out of reach/);
    expect(play.actions).toHaveLength(0);
    await player.goTo(3, 2);
    player.use(POST);
    player.use(POST);
    expect(play.actions).toHaveLength(1);
    for (let i = 0; i < 2; i++) {
      await player.wait();
      player.use([3, 0, 1]);
    }
    expect(play.actions).toHaveLength(2);
  });

  it('is stopped by a door until it is opened', async () => {
    const player = await onFoot();
    await expect(player.goTo(0, -2)).rejects.toThrow(/Stopped/);
    player.hands.swingDoor();
    await player.wait();
    await player.goTo(0, -2);
  });

  it('goes between a pair of doors once both are open, wherever their hinges are', async () => {
    const pair = [-1, 1].flatMap((side) => [
      { id: `door${side}`, kind: 'door', position: [side * 0.3, 1, 0], size: [0.6, 2, 0.04] },
      { id: `wall${side}`, position: [side * 1.6, 1, 0], size: [2, 2, 0.1] },
    ]);
    const parts = pair.map((part) => ({ ...part, grounded: true }));
    const markers = [{ id: 'start', kind: 'player', position: [0, 0, 1.5] }];
    const player = await onFoot(buildingOf({ parts }, { markers }));
    await expect(player.goTo(0, -1)).rejects.toThrow(/Stopped/);
    for (const x of [-0.2, 0.2]) {
      player.lookAt([x, 1.5, 0]);
      player.hands.swingDoor();
      await player.wait();
    }
    await player.goTo(0, -1);
  });

  it('pushes through swing doors, and not through boards of the same shape', async () => {
    const { parts, joints } = KIT_RIGS.find(({ prefab }) => prefab.id === 'swing-doors')!.prefab;
    const markers = [{ id: 'start', kind: 'player', position: [0, 0, 2] }];
    const walk = async (fields: object): Promise<void> => {
      const own = parts.map((part) => ({ ...part, ...fields }));
      await (await onFoot(buildingOf({ parts: own }, { joints, markers }))).goTo(0, -1);
    };
    await walk({});
    await expect(walk({ kind: 'wall' })).rejects.toThrow(/Stopped/);
  });

  it('walks under a slab, and not through it once it has fallen', async () => {
    const player = await onFoot();
    await player.goTo(-9, 3);
    await player.goTo(-9, -3);
    const { play } = player.editor;
    play.act({ type: 'damage', part: 'leg', amount: 100 });
    await player.wait(120);
    await expect(player.goTo(-9, 3)).rejects.toThrow(/Stopped/);
  });

  it('saves a sound route with everything that the hands do, and replays it exactly', async () => {
    const player = await onFoot();
    const { editor } = player;
    player.lookAt([8, 4, 4]);
    player.hands.throwCharge();
    await player.goTo(3, 2);
    for (const tool of ['shoot', 'shotgun', 'water', 'torch', 'dynamite']) {
      await editor.run(`playTool.${tool}`);
      player.use(POST);
      await player.wait();
    }
    await editor.run('playTool.oil');
    player.lookAt([3, 0, 3.5]);
    player.hands.press();
    await player.forward(60);
    player.hands.release();
    await player.wait(10);
    editor.play.pause();
    await until(editor.play, ({ hash }) => hash);
    const { hash } = editor.play.state;

    const text = writeProject({ ...YARD, scenarios: [player.scenario('Run')] });
    const project = readProject(text).project!;
    const [scenario] = project.scenarios;
    const types = ['dynamite', 'shot', 'shotgun', 'water', 'ignite', 'dynamite', 'oil'];
    expect(scenario.actions.map(({ type }) => type)).toEqual(types);
    expect(scenario.actions[6]).toMatchObject({ litres: expect.closeTo(9, -0.5) });
    expect(scenario.route!.length).toBeLessThan(20);
    expect(routeFault(scenario, project)).toBeNull();
    expect(routeFault({ ...scenario, route: scenario.route!.slice(0, 1) })).not.toBeNull();
    expect(runScenario(project, scenario).report.hash).toBe(hash);

    const viewer = new HeadlessEditor(project);
    viewer.play.setState({ scenarioId: scenario.id });
    await new FootPlayer(viewer).start();
    await viewer.play.stepTo(40);
    expect(supplyIn(viewer.play.state, 'sticks')).toBe(1);
    await viewer.play.stepTo(editor.play.nextTick());
    expect(distance(eyeOf(viewer.camera.state), eyesOf(player.stance))).toBeLessThan(0.01);
  });

  it('retraces a rewound run, until a step takes over and drops what came later', async () => {
    const player = await onFoot();
    const { play } = player.editor;
    await player.goTo(3, 2);
    player.use(POST);
    await player.wait(10);
    play.scrubTo(20);
    await player.wait(10);
    expect(player.stance.position[0]).toBeGreaterThan(1);
    expect(play.actions).toHaveLength(1);
    await player.forward(2);
    expect(play.actions).toHaveLength(0);
    expect(play.state.script!.route!.at(-1)!.at).toBeLessThan(0.6);
  });

  it('says so when there is nowhere to stand', async () => {
    const editor = new HeadlessEditor({ ...YARD, settings: { ...YARD.settings, ground: false } });
    editor.edit('Clear', (draft) => draft.remove('parts', 'leg'));
    await editor.run('view.walk');
    expect(editor.told).toEqual(["There is nowhere to stand near the player's marker."]);
    expect(editor.play.state.phase).toBe('editing');
  });
});
