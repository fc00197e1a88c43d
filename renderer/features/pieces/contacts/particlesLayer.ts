import { Euler, MathUtils, Quaternion } from 'three';
import type { Quat } from '../../../../shared/geometry/quat';
import { addScaled, scale, type Vec3 } from '../../../../shared/geometry/vec3';
import { contactsIn } from '../../../../shared/playtest/frameRows';
import type { Particles } from '../../../../shared/project/schema/contacts';
import type { Editor, Layer } from '../../../editor';
import { batchLayer, LineBatch, SolidBatches, SpriteBatch } from '../../../viewport';
import { particlesOf, type Particle } from './particles';

/** The newest contacts are drawn until there are this many particles. */
const MOST_PARTICLES = 600;
const DUST: Vec3 = [0.8, 0.72, 0.6];
/** Seconds of its path that a spark's streak shows. */
const STREAK = 0.025;

const euler = new Euler(0, 0, 0, 'YXZ');
const turn = new Quaternion();

/** `fromEuler`'s exact sines are too slow for hundreds of particles a frame. */
function tumbleOf(life: number, seed: number): Quat {
  const { DEG2RAD } = MathUtils;
  euler.set(900 * (seed + life) * DEG2RAD, 4000 * seed * DEG2RAD, 500 * life * DEG2RAD);
  const { x, y, z, w } = turn.setFromEuler(euler);
  return [x, y, z, w];
}

export function particlesLayer(editor: Editor): Layer {
  const sprites = new SpriteBatch(7);
  const lines = new LineBatch(0, 0);
  const solids = new SolidBatches();
  let drawn = 0;

  const tumbling =
    (size: Vec3, color: string) =>
    ({ position, life, seed }: Particle): void =>
      solids.set(drawn, {
        shaped: { shape: 'wedge' },
        pose: { position, rotation: tumbleOf(life, seed) },
        size: scale(size, (0.6 + seed) * Math.min(1, 4 * (1 - life))),
        look: 'plain',
        color,
        opacity: 1,
      });

  const DRAW: Record<Particles, (particle: Particle, strength: number) => void> = {
    none: () => undefined,
    sparks: ({ position, velocity, life }) =>
      lines.line(position, addScaled(position, velocity, -STREAK), {
        color: life < 0.5 ? '#fff3b0' : '#ff9d3b',
        width: 2.2 - life,
      }),
    splinters: tumbling([0.09, 0.014, 0.012], '#dcb884'),
    shards: tumbling([0.04, 0.03, 0.004], '#d6f1f5'),
    blood: tumbling([0.028, 0.028, 0.028], '#8f0f0f'),
    dust: ({ position, life, seed }, strength) =>
      sprites.add({
        position,
        radius: (0.1 + 0.5 * strength) * (0.5 + life),
        color: DUST,
        opacity: 0.5 * (1 - life),
        glow: 0,
        seed,
      }),
  };

  function redraw(): void {
    const { frame, project } = editor.play.state;
    drawn = 0;
    if (!frame || !project) return;
    for (const contact of contactsIn(frame.pieces.contacts, project.settings.contacts).reverse()) {
      for (const particle of particlesOf(contact, frame.tick)) {
        DRAW[contact.rule.particles](particle, contact.strength);
        drawn++;
      }
      if (drawn >= MOST_PARTICLES) return;
    }
  }

  return batchLayer([sprites, lines, solids], () => [editor.play.state.frame], redraw);
}
