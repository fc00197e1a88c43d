import { create } from 'zustand';
import type { Joint, JointType } from '../../../../shared/project/schema';
import { selectParts } from '../../../stores/selection';

export interface JointEditing {
  /** What the joint tool makes. */
  readonly type: JointType;
  /** The joint whose fields and handles are shown, while one of its parts is selected. */
  readonly chosen: string | null;
}

export const useJointEditing = create<JointEditing>(() => ({ type: 'distance', chosen: null }));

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

export function chooseJoint({ id, a }: Pick<Joint, 'id' | 'a'>): void {
  selectParts([a]);
  useJointEditing.setState({ chosen: id });
}
