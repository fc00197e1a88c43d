import type { Joint, JointType } from '../../../../shared/project/schema';
import { hookFor, projectState, type Editor } from '../../../editor';
import type { PartHit } from '../../../viewport';

export interface JointEditing {
  /** What the joint tool makes. */
  readonly type: JointType;
  /** The joint whose fields and handles are shown, while one of its parts is selected. */
  readonly chosen: string | null;
  /** Where the joint tool was last pressed to start a joint. */
  readonly firstHit: PartHit | null;
}

export const jointEditingState = projectState<JointEditing>({
  type: 'distance',
  chosen: null,
  firstHit: null,
});
export const useJointEditing = hookFor(jointEditingState);

export const JOINT_LABELS: Record<JointType, string> = {
  weld: 'Weld',
  revolute: 'Hinge (revolute)',
  distance: 'Rope (distance)',
  prismatic: 'Slider (prismatic)',
};

export function jointLabel({ name, type }: Joint): string {
  return name || JOINT_LABELS[type];
}

export function hasAxis({ type }: Joint): boolean {
  return type === 'revolute' || type === 'prismatic';
}

export function chooseJoint(editor: Editor, { id, a }: Pick<Joint, 'id' | 'a'>): void {
  editor.selection.selectParts([a]);
  jointEditingState(editor).setState({ chosen: id });
}
