import type { Pose } from '../../../../shared/geometry/pose';
import { solidOf } from '../../../../shared/geometry/solid';
import { sortedById } from '../../../../shared/project/ids';
import type { Project } from '../../../../shared/project/project';
import type { Joint } from '../../../../shared/project/schema';
import {
  frameIn,
  frameOutOf,
  framesOf,
  JOINT_FIELD,
  JOINT_STATES,
  JOINT_STRIDE,
  type JointState,
} from '../../../../shared/simulation';
import type { Editor } from '../../../editor';

export interface JointLoad {
  readonly state: JointState;
  readonly force: number;
  readonly torque: number;
  /** Past 1 it breaks. */
  readonly strain: number;
}

/** A joint where its parts are shown now. */
export interface ShownJoint {
  readonly joint: Joint;
  readonly near: Pose;
  readonly far: Pose;
  /** Null while editing. */
  readonly load: JointLoad | null;
}

function carried(
  editor: Editor,
  project: Project,
  partId: string | undefined,
  asBuilt: Pose,
): Pose {
  const part = partId === undefined ? undefined : project.parts.get(partId);
  const staged = part && editor.stage.get(part.id);
  return part && staged ? frameOutOf(staged.solid, frameIn(solidOf(part), asBuilt)) : asBuilt;
}

function loadAt(values: Float32Array, at: number): JointLoad {
  return {
    state: JOINT_STATES[values[at + JOINT_FIELD.state]],
    force: values[at + JOINT_FIELD.force],
    torque: values[at + JOINT_FIELD.torque],
    strain: values[at + JOINT_FIELD.strain],
  };
}

/** In id order. */
export function shownJoints(editor: Editor): ShownJoint[] {
  const { frame, project: played } = editor.play.state;
  const project = played ?? editor.project;
  return sortedById(project.joints.values()).map((joint, i) => {
    const [near, far] = framesOf(project.parts, joint);
    return {
      joint,
      near: carried(editor, project, joint.a, near),
      far: carried(editor, project, joint.b, far),
      load: frame && loadAt(frame.pieces.joints, i * JOINT_STRIDE),
    };
  });
}

/** Those whose first part is drawn. */
export function jointsInSight(editor: Editor): ShownJoint[] {
  return shownJoints(editor).filter(({ joint }) => {
    const staged = editor.stage.get(joint.a);
    return staged !== undefined && editor.stage.isShown(staged);
  });
}

const STRAIN_COLORS = ['#5fe0a0', '#b5dc6a', '#f5c451', '#ff9a4d', '#ff5f52'];

export function strainColor(strain: number): string {
  return STRAIN_COLORS[
    Math.min(STRAIN_COLORS.length - 1, Math.floor(strain * STRAIN_COLORS.length))
  ];
}
