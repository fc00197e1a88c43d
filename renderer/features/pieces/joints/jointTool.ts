import { deleteLinks } from '../../../../shared/authoring/edits/links';
import {
  addJoint,
  likelyAxis,
  type JointPlan,
} from '../../../../shared/authoring/pieces/jointEdits';
import { nearestPoint } from '../../../../shared/geometry/solid';
import { distance, mapVec3, UP, type Vec3 } from '../../../../shared/geometry/vec3';
import { linksOf, otherEnd } from '../../../../shared/project/derived';
import { displayName } from '../../../../shared/project/project';
import { freePartsOf } from '../../../../shared/simulation';
import { forwardOf, type Editor, type Pointer, type StagedPart, type Tool } from '../../../editor';
import {
  hitPlane,
  metres,
  partsAlong,
  partUnder,
  showReadout,
  type PartHit,
} from '../../../viewport';
import { chooseJoint, JOINT_LABELS, jointEditingState } from './jointStore';

/** Metres. A part further than this behind the first is not what the designer is pointing at. */
const DEEPEST_SUPPORT = 4;

export function toMillimetres(point: Vec3): Vec3 {
  return mapVec3(point, (value) => Math.round(value * 1000) / 1000);
}

/** The other part under the pointer, or else a point in the air level with the first. */
function farEnd(
  first: PartHit,
  { editor, ray, camera }: Pointer,
): { point: Vec3; staged?: StagedPart } {
  const hit = partsAlong(editor, ray).find(({ staged }) => staged.part.id !== first.staged.part.id);
  if (hit && hit.distance - first.distance < DEEPEST_SUPPORT) return hit;
  const [x, , z] = forwardOf(camera);
  const facing: Vec3 = Math.hypot(x, z) > 0.2 ? [x, 0, z] : UP;
  return { point: hitPlane(ray, first.point, facing) ?? first.point };
}

function planOf(first: PartHit, pointer: Pointer): JointPlan {
  const { type } = jointEditingState(pointer.editor).state;
  const { point, staged } = farEnd(first, pointer);
  // A weld goes where the two parts come nearest, and the rest where the designer pointed.
  const anchor =
    type === 'weld' && staged
      ? nearestPoint(first.staged.solid, nearestPoint(staged.solid, first.point))
      : first.point;
  return {
    type,
    a: first.staged.part.id,
    b: staged?.part.id,
    anchor: toMillimetres(anchor),
    anchorB: toMillimetres(point),
    axis: likelyAxis(type, first.staged.part, first.point, first.normal, staged?.part),
  };
}

function stretch(first: PartHit, pointer: Pointer): void {
  const { point, staged } = farEnd(first, pointer);
  pointer.editor.feedback.setState({
    pendingLink: { from: first.staged.part.id, to: point },
    hoveredPart: staged?.part.id ?? null,
  });
  const target = staged ? displayName(staged.part) : 'the world';
  showReadout(pointer, `${metres([distance(first.point, point)], '')} to ${target}`);
}

function finish(first: PartHit, pointer: Pointer): void {
  const { editor } = pointer;
  editor.feedback.setState({ pendingLink: null });
  const plan = planOf(first, pointer);
  const id = editor.edit(`Add ${JOINT_LABELS[plan.type].toLowerCase()}`, (draft) => {
    const replaced = linksOf(draft.project, plan.a).filter(
      ({ link }) => otherEnd(link, plan.a) === plan.b,
    );
    deleteLinks(
      draft,
      replaced.map(({ key }) => key),
    );
    return addJoint(draft, plan, editor.document.newIds());
  });
  if (id === undefined) return;
  chooseJoint(editor, { id, a: plan.a });
  if (!freePartsOf(editor.project).has(plan.a)) {
    editor.notify(
      `${displayName(first.staged.part)} is grounded or linked, so the joint holds it only once it comes loose.`,
    );
  }
}

/** Escape clears the feedback, and the first click with it. */
function firstClick(editor: Editor): PartHit | null {
  return editor.feedback.state.pendingLink ? jointEditingState(editor).state.firstHit : null;
}

export const jointTool: Tool = {
  hint: 'Click the part that moves where the joint holds it, then what it is fastened to, or the air for the world. Or drag between them.',
  hover(pointer) {
    const { editor } = pointer;
    const first = firstClick(editor);
    if (first) return stretch(first, pointer);
    editor.feedback.setState({
      hoveredPart: partUnder(editor, pointer.ray)?.id ?? null,
    });
  },
  press(start) {
    const { editor } = start;
    const earlier = firstClick(editor);
    const first = earlier ?? partsAlong(editor, start.ray).at(0);
    if (!first) return {};
    jointEditingState(editor).setState({ firstHit: first });
    return {
      click: (pointer) => (earlier ? finish : stretch)(first, pointer),
      move: (pointer) => stretch(first, pointer),
      end: (pointer) => finish(first, pointer),
    };
  },
};
