import type { ReactElement } from 'react';
import { JOINT_TYPES, type JointType } from '../../../shared/project/schema';
import { CommandButton } from '../../controls/CommandButton';
import { IconButton } from '../../controls/IconButton';
import { usePlay } from '../../play/playStore';
import { useTools } from '../../tools/toolStore';
import { JOINT_LABELS, useJointEditing } from './joints/jointStore';
import { jointTool } from './joints/jointTool';

const USES: Record<JointType, string> = {
  weld: 'Holds two things rigidly until it breaks.',
  revolute: 'Lets a part turn about an axis.',
  distance: 'Keeps two points within a length of each other.',
  prismatic: 'Lets a part slide along an axis.',
};

export function PiecesToolbar(): ReactElement {
  const editing = usePlay(({ phase }) => phase === 'editing');
  return (
    <div className="cluster">
      <CommandButton id={editing ? 'tool.joint' : 'sound.mute'} />
    </div>
  );
}

export function JointTypePicker(): ReactElement | null {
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
          onClick={() => useJointEditing.setState({ type })}
        >
          {JOINT_LABELS[type].split(' ')[0]}
        </IconButton>
      ))}
    </div>
  );
}
