import type { ReactElement } from 'react';
import { toWorld } from '../../../../shared/geometry/pose';
import { rotate } from '../../../../shared/geometry/quat';
import {
  addScaled,
  AXES,
  dot,
  normalize,
  scale,
  subtract,
  type Vec3,
} from '../../../../shared/geometry/vec3';
import type { Joint } from '../../../../shared/project/schema';
import {
  forwardOf,
  useEditing,
  useEditor,
  useProject,
  useSelection,
  useTools,
  type Editor,
  type Ray,
} from '../../../editor';
import { hitPlane, partsAlong, Pin } from '../../../viewport';
import { AXIS_REACH } from './jointsLayer';
import { chooseJoint, hasAxis, jointLabel, useJointEditing } from './jointStore';
import { jointTool, toMillimetres } from './jointTool';
import { jointsInSight, type ShownJoint } from './shownJoints';

type Grip = 'anchor' | 'anchorB' | 'axis';

const GRIP_NAMES: Record<Grip, string> = { anchor: 'anchor', anchorB: 'far anchor', axis: 'axis' };
/** An axis within about 10° of one of the world's or the part's takes that one. */
const AXIS_SNAP = 0.985;
/** More pins than this would hide the parts, and slow the camera. */
const MOST_PINS = 200;

function placeOf({ near, far }: ShownJoint, grip: Grip): Vec3 {
  if (grip === 'axis') return toWorld(far, [AXIS_REACH, 0, 0]);
  return (grip === 'anchor' ? near : far).position;
}

/** The axis handle runs on a sphere about the anchor. */
function axisToward(editor: Editor, { joint, far }: ShownJoint, { origin, direction }: Ray): Vec3 {
  const nearest = addScaled(origin, direction, dot(subtract(far.position, origin), direction));
  const offset = subtract(nearest, far.position);
  const depth = Math.sqrt(Math.max(0, AXIS_REACH ** 2 - dot(offset, offset)));
  const axis = normalize(addScaled(offset, direction, -depth), joint.axis);
  const turn = editor.stage.get(joint.a)?.solid.rotation;
  const snaps = [...AXES, ...(turn ? AXES.map((own) => rotate(turn, own)) : [])];
  const snap = snaps.find((candidate) => Math.abs(dot(candidate, axis)) > AXIS_SNAP);
  return snap ? scale(snap, Math.sign(dot(snap, axis))) : axis;
}

/** An anchor slides over the joint's own parts, and off them moves across the view. */
function dragged(editor: Editor, shown: ShownJoint, grip: Grip, ray: Ray): Partial<Joint> {
  if (grip === 'axis') return { axis: toMillimetres(axisToward(editor, shown, ray)) };
  const { a, b, type } = shown.joint;
  const own = type === 'distance' ? [grip === 'anchor' ? a : b] : [a, b];
  const point =
    partsAlong(editor, ray).find(({ staged }) => own.includes(staged.part.id))?.point ??
    hitPlane(ray, placeOf(shown, grip), forwardOf(editor.camera.state));
  return point ? { [grip]: toMillimetres(point) } : {};
}

/** The joints of one selected part, or all of them while the joint tool is in hand. */
export function JointHandles(): ReactElement | null {
  const editor = useEditor();
  const editing = useEditing();
  const jointing = useTools(({ borrowed }) => borrowed === jointTool);
  const selected = useSelection(({ parts }) => parts);
  const chosenId = useJointEditing(({ chosen }) => chosen);
  const { joints } = useProject((project) => project);
  if (!editing || joints.size === 0 || (!jointing && selected.size !== 1)) return null;
  const isSelected = ({ a, b }: Joint): boolean => selected.has(a) || selected.has(b ?? a);
  const listed = jointsInSight(editor).filter(({ joint }) => jointing || isSelected(joint));
  return (
    <div className="pins">
      {listed.slice(0, MOST_PINS).flatMap((shown) => {
        const { joint } = shown;
        const chosen = joint.id === chosenId && isSelected(joint);
        const grips: Grip[] = ['anchor'];
        if (joint.type === 'distance') grips.push('anchorB');
        if (chosen && hasAxis(joint)) grips.push('axis');
        return grips.map((grip) => (
          <Pin
            key={`${joint.id} ${grip}`}
            place={placeOf(shown, grip)}
            className={`joint-handle ${grip}`}
            aria-label={`${jointLabel(joint)} ${GRIP_NAMES[grip]}`}
            aria-pressed={chosen}
            title={`${jointLabel(joint)}: drag its ${GRIP_NAMES[grip]}. Delete removes the joint.`}
            onClick={() => chooseJoint(editor, joint)}
            onDelete={() =>
              editor.edit('Delete joint', (draft) => draft.remove('joints', joint.id))
            }
            dragLabel={`Move joint ${GRIP_NAMES[grip]}`}
            dragTo={(draft, ray) =>
              draft.update('joints', joint.id, dragged(editor, shown, grip, ray))
            }
          />
        ));
      })}
    </div>
  );
}
