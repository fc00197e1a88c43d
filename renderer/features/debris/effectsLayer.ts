import { toWorld } from '../../../shared/geometry/pose';
import { IDENTITY } from '../../../shared/geometry/quat';
import { add, addScaled, multiply, normalize, type Vec3 } from '../../../shared/geometry/vec3';
import {
  blastRadius,
  DUST_FIELD,
  DUST_SECONDS,
  DUST_STRIDE,
  Random,
  secondsAt,
  tickAt,
  type Frame,
  type SimEvent,
} from '../../../shared/simulation';
import { placedTicks, type Editor, type Layer } from '../../editor';
import { batchLayer, LineBatch, SolidBatches, SpriteBatch } from '../../viewport';
import { effectsOf, type ActionEffects } from '../play';

const FLASH_SECONDS = 0.35;
const TRACER_SECONDS = 0.15;
const DUST: Vec3 = [0.8, 0.7, 0.56];
/** Paler than the ground, which it is mostly seen against. */
const LANDING_DUST: Vec3 = [0.9, 0.83, 0.71];
const SPRAY: Vec3 = [0.62, 0.8, 0.95];
const FLAME: Vec3 = [1, 0.62, 0.2];
/** Only the newest events in a big collapse raise dust, which keeps the overdraw bounded. */
const MOST_EFFECTS = 80;

function scatter(random: Random): Vec3 {
  return [random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)];
}

/**
 * Dust, flashes, tracers and lit charges. Each is a function of an event and its age in ticks, so
 * it pauses and steps with the run.
 */
export function effectsLayer(editor: Editor): Layer {
  const sprites = new SpriteBatch(6);
  const lines = new LineBatch(0, 0.2);
  const sticks = new SolidBatches();

  function cloud(
    seed: number,
    age: number,
    color: Vec3,
    puffs: number,
    reach: number,
    origin: (offset: Vec3) => Vec3,
  ): void {
    const random = new Random(seed, 'dust');
    const life = age / DUST_SECONDS;
    const spread = 1 - (1 - life) ** 4;
    for (let i = 0; i < puffs; i++) {
      const position = addScaled(
        add(origin(scatter(random)), [0, 0.25 * age, 0]),
        scatter(random),
        reach * spread * 0.6,
      );
      sprites.add({
        position,
        radius: reach * (0.3 + 0.6 * spread),
        color,
        opacity: 0.5 * (1 - life) ** 2,
        glow: 0,
        seed: random.next(),
      });
    }
  }

  function blast(
    event: SimEvent,
    { position, sticks: count }: NonNullable<ActionEffects['blast']>,
    age: number,
  ): void {
    const radius = blastRadius(count, editor.project.settings.gameplay);
    cloud(event.id, age, DUST, 10, radius * 0.8, (offset) => addScaled(position, offset, 0.3));
    const random = new Random(event.id, 'flash');
    const life = age / FLASH_SECONDS;
    for (let i = 0; life < 1 && i < 12; i++) {
      const centre = addScaled(
        position,
        normalize(scatter(random)),
        radius * 0.5 * Math.sqrt(life),
      );
      sprites.add({
        position: centre,
        radius: radius * (0.3 + 0.2 * life),
        color: [1, 0.75 - 0.45 * life, 0.35 - 0.35 * life],
        opacity: 1 - life,
        glow: 0.6,
        seed: random.next(),
      });
    }
  }

  function bullet(event: SimEvent, origin: Vec3, hit: Vec3, age: number): void {
    cloud(event.id, age, DUST, 2, 0.25, () => hit);
    if (age < TRACER_SECONDS) {
      lines.line(add(origin, [0, -0.3, 0]), hit, { color: '#fff2b8', width: 2 });
    }
  }

  function show(event: SimEvent, age: number): void {
    if (event.type === 'part_destroyed') {
      const staged = editor.stage.get(event.part);
      if (!staged || event.by === 'fire') return;
      const inside = (offset: Vec3): Vec3 =>
        toWorld(staged.solid, multiply(multiply(offset, staged.part.size), [0.5, 0.5, 0.5]));
      cloud(event.id, age, DUST, 3, Math.min(1.2, 0.3 + staged.radius / 2), inside);
    }
    if (event.type === 'part_exploded') blast(event, event, age);
    if (event.type === 'shot_landed') bullet(event, event.origin, event.hit, age);
    if (event.type !== 'action') return;
    const { blast: charge, splash, gunshot } = effectsOf(event.action);
    if (charge) blast(event, charge, age);
    if (splash) cloud(event.id, age, SPRAY, 6, splash.radius, () => splash.position);
    if (gunshot && event.hit) bullet(event, gunshot.origin, event.hit, age);
  }

  function drawLandings({ dust, tick }: Frame): void {
    for (let at = 0; at < dust.length; at += DUST_STRIDE) {
      const [x, y, z] = dust.subarray(at + DUST_FIELD.position);
      const reach = dust[at + DUST_FIELD.reach];
      const age = secondsAt(tick - dust[at + DUST_FIELD.tick]);
      // It rolls out sideways from under what landed.
      cloud(x + z, age, LANDING_DUST, 3, reach, (offset) =>
        add([x, y + reach / 2, z], multiply(offset, [reach, 0, reach])),
      );
    }
  }

  function drawCharges(tick: number): void {
    editor.play.actions.forEach((action, i) => {
      const charge = tickAt(action.at) >= tick && effectsOf(action).blast;
      if (!charge || (placedTicks.get(action) ?? 0) > editor.play.nextTick()) return;
      const position = add(charge.position, [0, 0.1, 0]);
      sticks.set(i, {
        shaped: { shape: 'cylinder' },
        pose: { position, rotation: IDENTITY },
        size: [0.09, 0.32, 0.09],
        look: 'plain',
        color: '#e0261b',
        opacity: 1,
      });
      sprites.add({
        position: add(position, [0, 0.22, 0]),
        radius: 0.16,
        color: FLAME,
        opacity: 1,
        glow: 0.5,
        seed: tick / 7,
      });
    });
  }

  function redraw(): void {
    const { frame, events } = editor.play.state;
    if (!frame) return;
    drawCharges(frame.tick);
    drawLandings(frame);
    const first =
      events.findLastIndex((event) => secondsAt(frame.tick - event.tick) >= DUST_SECONDS) + 1;
    const recent = events.slice(first);
    const destroyed = recent.filter(({ type }) => type === 'part_destroyed').slice(-MOST_EFFECTS);
    const fired = recent.filter(({ type }) =>
      ['action', 'shot_landed', 'part_exploded'].includes(type),
    );
    for (const event of [...destroyed, ...fired]) show(event, secondsAt(frame.tick - event.tick));
  }

  const inputs = (): unknown[] => [editor.play.state.frame, editor.play.actions.length];
  return batchLayer([sprites, lines, sticks], inputs, redraw);
}
