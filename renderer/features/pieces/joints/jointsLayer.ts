import { toLocal, toWorld } from '../../../../shared/geometry/pose';
import { add, distance, lerp, type Vec3 } from '../../../../shared/geometry/vec3';
import { ropeRangeOf } from '../../../../shared/simulation';
import type { Editor, Layer, Picture } from '../../../editor';
import { batchLayer, LineBatch, SELECTION_COLOR } from '../../../viewport';
import { hasAxis, jointEditingState } from './jointStore';
import { jointsInSight, strainColor, type ShownJoint } from './shownJoints';

const JOINT_COLOR = '#d8a8ff';
const ROPE_COLOR = '#d9c08a';
const TENDON_COLOR = '#b3261e';
/** Metres from the anchor to the axis handle. */
export const AXIS_REACH = 0.6;
const ARC_RADIUS = 0.35;
const ROPE_SEGMENTS = 12;

/** A hanging rope, as a parabola of about its length. It lies flat where it reaches the ground. */
function sagging(from: Vec3, to: Vec3, length: number): Vec3[] {
  const gap = distance(from, to);
  const slack = Math.max(0, length - gap - 0.005);
  const sag = Math.sqrt((3 * gap * slack) / 8 + (slack * slack) / 4);
  return Array.from({ length: ROPE_SEGMENTS + 1 }, (_, i) => {
    const share = i / ROPE_SEGMENTS;
    const [x, y, z] = add(lerp(from, to, share), [0, -4 * sag * share * (1 - share), 0]);
    return [x, Math.max(0.01, y), z];
  });
}

/** Ropes, tendons and a bead at each anchor, coloured by strain during Play. */
export function jointsLayer(editor: Editor, { isClean }: Picture): Layer {
  const lines = new LineBatch(0.15, isClean ? 0 : 0.15);

  function drawFreedom({ joint, far }: ShownJoint, color: string): void {
    const along = (metres: number): Vec3 => toWorld(far, [metres, 0, 0]);
    lines.line(along(-AXIS_REACH / 2), along(AXIS_REACH), { color, width: 1.5, dashEvery: 8 });
    if (joint.type === 'prismatic') {
      if (!joint.limits) return;
      lines.path(joint.limits.map(along), { color, width: 3 });
      for (const end of joint.limits.map(along)) lines.line(end, end, { color, width: 7 });
      return;
    }
    // The arc starts from the side on which the part lies, so it shows where the part can go.
    const centre = editor.stage.get(joint.a)?.solid.position ?? far.position;
    const [, y, z] = toLocal(far, centre);
    const [least, most] = joint.limits ?? [-180, 180];
    const span = Math.min(360, most - least);
    const arc = Array.from({ length: 33 }, (_, i) => {
      const angle = Math.atan2(z, y) + ((least + (span * i) / 32) * Math.PI) / 180;
      return toWorld(far, [0, ARC_RADIUS * Math.cos(angle), ARC_RADIUS * Math.sin(angle)]);
    });
    lines.path(span < 360 ? [far.position, ...arc, far.position] : arc, { color, width: 1.5 });
  }

  function draw(shown: ShownJoint): void {
    const { joint, near, far, load } = shown;
    if (load?.state === 'broken') return;
    if (load?.state === 'tendon') {
      const points = sagging(near.position, far.position, joint.tendon.length);
      return lines.path(points, { color: TENDON_COLOR, width: 2.5 });
    }
    const selected = editor.selection.state.parts.has(joint.a);
    const chosen = selected && jointEditingState(editor).state.chosen === joint.id;
    const color = load ? strainColor(load.strain) : chosen ? SELECTION_COLOR : JOINT_COLOR;
    if (joint.type === 'distance') {
      const [, length] = ropeRangeOf(editor.project.parts, joint);
      const isMarked = !isClean && (chosen || (load && load.strain > 0.6));
      const ink = isMarked ? color : ROPE_COLOR;
      lines.path(sagging(near.position, far.position, length), { color: ink, width: 2 });
    }
    if (isClean) return;
    for (const { position } of [near, far]) lines.line(position, position, { color, width: 5 });
    if (chosen && !load && hasAxis(joint)) drawFreedom(shown, color);
  }

  const inputs = (): unknown[] => [
    editor.project.joints,
    editor.stage.version,
    editor.play.state.frame,
    editor.selection.state.parts,
    jointEditingState(editor).state.chosen,
  ];
  return batchLayer([lines], inputs, () => jointsInSight(editor).forEach(draw));
}
