import { sortedById } from '../../project/ids';
import type { Project } from '../../project/project';
import type { Contacts } from '../effects/contacts';
import type { Joints } from '../rules/joints/joints';
import { JOINT_STATES } from '../state/simJoint';
import type { SimSolid } from '../state/simSolid';
import type { Pieces } from '../rules/pieces/pieces';
import type { PiecesFrame } from './piecesFrame';

interface Sources {
  readonly project: Project;
  readonly joints: Joints;
  readonly pieces: Pieces;
  readonly contacts: Contacts;
  readonly fire: { charredShare(solid: SimSolid): number };
}

export function packPieces({ project, joints, pieces, contacts, fire }: Sources): PiecesFrame {
  const library = pieces.bits.size > 0 ? sortedById(project.pieces.values()) : [];
  return {
    joints: new Float32Array(
      joints.all.flatMap(({ state, force, torque, strain }) => [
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
        fire.charredShare(bit),
      ]),
    ),
    contacts: contacts.pack(),
  };
}
