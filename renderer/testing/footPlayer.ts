import { distance, subtract, ZERO, type Vec3 } from '../../shared/geometry/vec3';
import { BUSY_TICKS } from '../../shared/playtest/onFoot/player';
import { eyesOf, type Stance } from '../../shared/playtest/onFoot/route';
import { proposeScenario } from '../../shared/playtest/proposeScenario';
import type { Scenario } from '../../shared/project/schema';
import { footState } from '../features/foot/footState';
import { handsOf } from '../features/foot/hands';
import { walkerOf } from '../features/foot/walker';
import { until, type HeadlessEditor } from './headlessEditor';

const FORWARD: Vec3 = [0, 0, -1];
const DEGREES = 180 / Math.PI;

/** Plays on foot through the player's own controls, with the run paused between frames. */
export class FootPlayer {
  constructor(
    readonly editor: HeadlessEditor,
    private readonly ticksPerFrame = 2,
  ) {}

  get stance(): Stance {
    return footState(this.editor).state.stance!;
  }

  get hands(): ReturnType<typeof handsOf> {
    return handsOf(this.editor);
  }

  async start(): Promise<this> {
    const { play } = this.editor;
    await this.editor.run('view.walk');
    await until(play, ({ phase }) => phase === 'running');
    play.pause();
    await until(play, ({ hash }) => hash);
    return this;
  }

  async wait(ticks = BUSY_TICKS): Promise<void> {
    const { play } = this.editor;
    for (let left = ticks; left > 0; left -= this.ticksPerFrame)
      await play.stepTo(play.nextTick() + Math.min(left, this.ticksPerFrame));
  }

  lookAt(point: Vec3): void {
    const [x, y, z] = subtract(point, eyesOf(this.stance));
    const yawBy = Math.atan2(-x, -z) * DEGREES - this.stance.yaw;
    const pitch = Math.atan2(y, Math.hypot(x, z)) * DEGREES;
    walkerOf(this.editor).turn(yawBy - 360 * Math.round(yawBy / 360), pitch - this.stance.pitch);
  }

  async forward(ticks: number, running = false): Promise<void> {
    walkerOf(this.editor).steer(FORWARD, running);
    await this.wait(ticks);
    walkerOf(this.editor).steer(ZERO);
  }

  /** In a straight line. It throws if something stops the player. */
  async goTo(x: number, z: number, running = true): Promise<void> {
    const left = (): number => distance(this.stance.position, [x, this.stance.position[1], z]);
    while (left() > 0.2) {
      const before = left();
      this.lookAt([x, eyesOf(this.stance)[1], z]);
      await this.forward(this.ticksPerFrame, running);
      if (left() > before - 1e-3) throw new Error(`Stopped at ${this.stance.position.join(', ')}.`);
    }
  }

  use(point: Vec3): void {
    this.lookAt(point);
    this.hands.press();
    this.hands.release();
  }

  /** As Save run would propose it. */
  scenario(name: string): Scenario {
    const { script, latest } = this.editor.play.state;
    return proposeScenario(this.editor.project, { ...script!, ...latest! }, name);
  }
}
