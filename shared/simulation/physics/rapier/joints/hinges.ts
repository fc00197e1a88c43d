import {
  JointAxesMask,
  JointData,
  type ImpulseJoint,
} from '@dimforge/rapier3d-deterministic-compat';
import { expand } from '../../../../geometry/bounds';
import { AXES, ZERO } from '../../../../geometry/vec3';
import type { Hinge } from '../../../state/hinge';
import { totalMass, type SimPart } from '../../../state/parts';
import type { RunState } from '../../../state/runState';
import type { Bodies, PartBody } from '../bodies/bodies';
import { placeFrames } from './frames';
import { toVector } from '../bodies/rapierValues';

/** The engine's numbers for a joint's axes. */
const VERTICAL = 1;
const TURNS = [3, 4, 5];
/** Per second: so high that a motor is rigid until it reaches its limit. */
const RIGID = 1e6;

/** One body with this share of a frame's mass, such as a tank, needs more substeps to be held up. */
const HEAVY_SHARE = 0.25;
const HEAVY_SUBSTEPS = 12;

interface Limits {
  readonly torque: number;
  readonly force: number;
}

interface Attached {
  readonly joint: ImpulseJoint;
  readonly near: PartBody;
  readonly far: PartBody | undefined;
  /** For a foot: its parts, and the fixed parts that they sink through. */
  readonly sinking: readonly SimPart[];
  readonly passed: readonly (readonly [SimPart, SimPart])[];
}

/** Plastic hinges in the engine: ball joints whose motors aim at no speed, with a limited force. */
export class Hinges {
  private readonly limits = new Map<Hinge, Limits>();
  private readonly changed = new Set<Hinge>();
  private readonly attached = new Map<Hinge, Attached>();

  constructor(
    private readonly bodies: Bodies,
    private readonly state: RunState,
  ) {}

  set(hinge: Hinge, limits: Limits): void {
    this.limits.set(hinge, limits);
    this.changed.add(hinge);
  }

  remove(hinge: Hinge): void {
    this.limits.delete(hinge);
    this.detach(hinge);
  }

  /** Keeps each hinge on whichever bodies its parts are in. Call before the step. */
  follow(): void {
    const { raw } = this.bodies.engine.world.impulseJoints;
    for (const [hinge, { torque, force }] of this.limits) {
      const [near, far] = [this.bodies.bodyOf(hinge.a), this.bodies.bodyOf(hinge.b)];
      let current = this.attached.get(hinge);
      if (current?.near !== near || current?.far !== far) {
        this.detach(hinge);
        current = near && (far || !hinge.b) ? this.attach(hinge, near, far) : undefined;
      } else if (!this.changed.has(hinge)) {
        continue;
      }
      if (!current) continue;
      for (const axis of TURNS) raw.jointSetMotorMaxForce(current.joint.handle, axis, torque);
      if (!far) raw.jointSetMotorMaxForce(current.joint.handle, VERTICAL, force);
      this.bodies.wake(current.near);
    }
    this.changed.clear();
  }

  private attach(hinge: Hinge, near: PartBody, far: PartBody | undefined): Attached {
    const { engine, colliders, overlaps } = this.bodies;
    const level = JointAxesMask.LinX | JointAxesMask.LinZ;
    const origin = toVector(ZERO);
    const locked = far ? level | JointAxesMask.LinY : level;
    const data = JointData.generic(origin, origin, toVector(AXES[0]), locked);
    const joint = engine.world.createImpulseJoint(
      data,
      far?.rigid ?? engine.fixed,
      near.rigid,
      true,
    );
    placeFrames(joint, engine, hinge, near, far);
    joint.setContactsEnabled(false);
    for (const axis of far ? TURNS : [VERTICAL, ...TURNS]) {
      engine.world.impulseJoints.raw.jointConfigureMotorVelocity(joint.handle, axis, 0, RIGID);
    }
    const sinking = far ? [] : [...near.members.keys()];
    const passed = sinking.flatMap((part) =>
      this.underneath(part, hinge).map((fixed) => [part, fixed] as const),
    );
    for (const part of sinking) colliders.setMeetsGround(part, false);
    for (const [part, fixed] of passed) overlaps.keep(part, fixed);
    const heavy = HEAVY_SHARE * totalMass(hinge.a.building.parts);
    for (const body of far ? [near, far] : [near]) {
      body.joints++;
      if (body.mass > heavy) body.rigid.setAdditionalSolverIterations(HEAVY_SUBSTEPS);
    }
    const attached = { joint, near, far, sinking, passed };
    this.attached.set(hinge, attached);
    return attached;
  }

  private detach(hinge: Hinge): void {
    const attached = this.attached.get(hinge);
    if (!attached) return;
    const { engine, colliders, overlaps } = this.bodies;
    const { joint, near, far, sinking, passed } = attached;
    this.attached.delete(hinge);
    // The engine has already dropped it if one of its bodies has gone.
    if (joint.isValid()) engine.world.removeImpulseJoint(joint, true);
    for (const part of sinking) colliders.setMeetsGround(part, true);
    for (const [part, fixed] of passed) overlaps.stopKeeping(part, fixed);
    for (const body of far ? [near, far] : [near]) {
      if (--body.joints === 0 && body.members.size > 0) body.rigid.setAdditionalSolverIterations(0);
    }
    if (far) this.bodies.readmit(near, far);
  }

  /** The fixed parts that something on a foot goes down through as the foot is crushed. */
  private underneath(part: SimPart, { point }: Hinge): SimPart[] {
    const { scene, gameplay } = this.state;
    const top = point[1] + gameplay.crushDepth;
    return scene
      .fixedIn(expand(part.bounds, gameplay.crushDepth))
      .filter(({ bounds }) => bounds.max[1] <= top);
  }
}
