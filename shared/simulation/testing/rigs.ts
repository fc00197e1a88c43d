import type { Project } from '../../project/project';
import { buildingOf } from '../../testing/projects';
import { JOINT_FIELD, JOINT_STRIDE } from '../run/piecesFrame';
import type { Simulation } from '../run/simulation';
import { box } from './runs';

export const UNBREAKABLE = { forceThreshold: 1e9, torqueThreshold: 1e9 };

export function rig(parts: object[], joints: object[], links: object[] = []): Project {
  return buildingOf({ parts, links }, { joints, settings: { supportModel: 'links' } });
}

/** A 20 cm cube that no landing harms. */
export function weight(id: string, position: number[], mass: number, fields: object = {}): object {
  return box(id, position, [0.2, 0.2, 0.2], { mass, health: 1e6, ...fields });
}

export function rope(id: string, a: string, anchorB: number[], fields: object = {}): object {
  return { id, type: 'distance', a, anchorB, ...UNBREAKABLE, ...fields };
}

/** Of every joint, in id order. */
export function loadsIn(simulation: Simulation): { force: number; torque: number }[] {
  const { joints } = simulation.takeFrame().pieces;
  return Array.from({ length: joints.length / JOINT_STRIDE }, (_, i) => ({
    force: joints[i * JOINT_STRIDE + JOINT_FIELD.force],
    torque: joints[i * JOINT_STRIDE + JOINT_FIELD.torque],
  }));
}
