import type { ReactElement } from 'react';
import { JOINT_TYPES, type JointType } from '../../../shared/project/schema';
import { Cluster, useEditing, useEditor, useTools } from '../../editor';
import { IconButton } from '../../ui';
import { JOINT_LABELS, jointEditingState, useJointEditing } from './joints/jointStore';
import { jointTool } from './joints/jointTool';

const USES: Record<JointType, string> = {
  weld: 'Holds two things rigidly until it breaks.',
  revolute: 'Lets a part turn about an axis.',
  distance: 'Keeps two points within a length of each other.',
  prismatic: 'Lets a part slide along an axis.',
};

export function PiecesToolbar(): ReactElement {
  return <Cluster ids={[useEditing() ? 'tool.joint' : 'sound.mute']} />;
}

export function JointTypePicker(): ReactElement | null {
  const editor = useEditor();
  const jointing = useTools(({ borrowed }) => borrowed === jointTool);
  const chosen = useJointEditing(({ type }) => type);
  if (!jointing) return null;
  return (
    <div className="card tool-options" role="group" aria-label="New joint">
      {JOINT_TYPES.map((type) => (
        <IconButton
          key={type}
          label={JOINT_LABELS[type]}
          help={USES[type]}
          pressed={type === chosen}
          onClick={() => jointEditingState(editor).setState({ type })}
        >
          {JOINT_LABELS[type].split(' ')[0]}
        </IconButton>
      ))}
    </div>
  );
}
