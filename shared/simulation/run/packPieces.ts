import { sortedById } from '../../project/ids';
import { JOINT_STATES } from '../state/simJoint';
import type { PiecesFrame } from './piecesFrame';
import type { Run } from './run';

export function packPieces({ state, rules, contacts, burning }: Run): PiecesFrame {
  const [{ project, joints }, { pieces }] = [state, rules];
  const library = pieces.bits.size > 0 ? sortedById(project.pieces.values()) : [];
  return {
    joints: new Float32Array(
      joints.flatMap(({ state, force, torque, strain }) => [
        JOINT_STATES.indexOf(state),
        force,
        torque,
        strain,
      ]),
    ),
    bits: new Float32Array(
      [...pieces.bits].flatMap((bit) => [
        library.indexOf(bit.piece),
        bit.fixture,
        ...bit.position,
        ...bit.rotation,
        burning.charredShare(bit),
      ]),
    ),
    contacts: contacts.pack(),
  };
}
