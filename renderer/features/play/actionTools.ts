import { tidied } from '../../../shared/authoring/edits/transform';
import { addScaled, distance, type Vec3 } from '../../../shared/geometry/vec3';
import { canOpen } from '../../../shared/project/derived';
import type { Action, Part } from '../../../shared/project/schema';
import type { ActionInput, Editor, Pointer, Ray, Tool } from '../../editor';
import { partUnder, pickSurface } from '../../viewport';

/** Metres. Things are put just clear of the surface, on the side that the designer sees. */
const CLEARANCE = 0.05;
const OIL = { spacing: 0.4, litresPerMetre: 2.5, leastLitres: 3 };

export function spotUnder(editor: Editor, ray: Ray): Vec3 | null {
  const hit = pickSurface(editor, ray);
  return hit && tidied(addScaled(hit.point, hit.normal, CLEARANCE));
}

function showReach(pointer: Pointer, radius: number): void {
  const centre = spotUnder(pointer.editor, pointer.ray);
  pointer.editor.feedback.setState({ reach: centre && { centre, radius } });
}

function hoverPart(pointer: Pointer): void {
  pointer.editor.feedback.setState({
    hoveredPart: partUnder(pointer.editor, pointer.ray)?.id ?? null,
  });
}

/** Where a tool's actions go: into the run during Play, and into a scenario while editing. */
export interface ActionSink {
  perform(editor: Editor, action: ActionInput): void;
  /** The actions that come before the next one. */
  earlier(editor: Editor): readonly Action[];
}

/** A click on any surface. The tool shows how far, in metres, it would reach. */
export function spotTool(
  hint: string,
  radius: (editor: Editor) => number,
  onSpot: (editor: Editor, position: Vec3) => void,
): Tool {
  const hover = (pointer: Pointer): void => showReach(pointer, radius(pointer.editor));
  function click({ editor, ray }: Pointer): void {
    const position = spotUnder(editor, ray);
    if (position) onSpot(editor, position);
  }
  return { hint, hover, press: () => ({ click, move: hover, end: click }) };
}

export function partTool(hint: string, onPart: (editor: Editor, part: Part) => void): Tool {
  function click({ editor, ray }: Pointer): void {
    const part = partUnder(editor, ray);
    if (part) onPart(editor, part);
  }
  return { hint, hover: hoverPart, press: () => ({ click }) };
}

/** A shot starts at most `range` metres from its target, wherever the camera is. */
export function gunTool(
  type: 'shot' | 'shotgun',
  hint: string,
  range: number,
  sink: ActionSink,
): Tool {
  function shoot({ editor, ray }: Pointer): void {
    const skipped = Math.max(0, (pickSurface(editor, ray)?.distance ?? 0) - range);
    const origin = tidied(addScaled(ray.origin, ray.direction, skipped));
    sink.perform(editor, { type, origin, direction: tidied(ray.direction) });
  }
  return { hint, hover: hoverPart, press: () => ({ click: shoot, end: shoot }) };
}

export function oilTool(sink: ActionSink): Tool {
  return {
    hint: 'Drag to pour a trail of oil, then put the torch to one end.',
    hover: (pointer) => showReach(pointer, OIL.spacing / 2),
    press(start) {
      const { editor } = start;
      const path: Vec3[] = [];
      function extend(pointer: Pointer): void {
        const spot = spotUnder(editor, pointer.ray);
        const last = path.at(-1);
        if (spot && (!last || distance(last, spot) >= OIL.spacing)) path.push(spot);
        editor.feedback.setState({ trail: [...path], reach: null });
      }
      function pour(): void {
        const metres = path.slice(1).reduce((sum, point, i) => sum + distance(point, path[i]), 0);
        const litres = Math.max(OIL.leastLitres, Math.round(metres * OIL.litresPerMetre));
        if (path.length > 0) sink.perform(editor, { type: 'oil', path, litres });
      }
      extend(start);
      return { move: extend, click: pour, end: pour };
    },
  };
}

export function doorTool(sink: ActionSink): Tool {
  const hint = 'Click a door or a window to open or close it.';
  return partTool(hint, (editor, part) => {
    if (!canOpen(part)) return editor.notify(hint);
    const isOnIt = (action: Action): boolean =>
      (action.type === 'open' || action.type === 'close') && action.part === part.id;
    const last = sink.earlier(editor).findLast(isOnIt);
    sink.perform(editor, { type: last?.type === 'open' ? 'close' : 'open', part: part.id });
  });
}
