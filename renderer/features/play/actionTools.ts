import { tidied } from '../../../shared/authoring/edits/transform';
import { addScaled, distance, type Vec3 } from '../../../shared/geometry/vec3';
import { canOpen } from '../../../shared/project/derived';
import type { Action, Part } from '../../../shared/project/schema';
import type { ActionInput, Editor, Gesture, Pointer, Tool } from '../../editor';
import { partUnder, pickSurface } from '../../viewport';

/** Metres. Things are put just clear of the surface, on the side that the designer sees. */
const CLEARANCE = 0.05;
const OIL = { spacing: 0.4, litresPerMetre: 2.5, leastLitres: 3 };

export function spotUnder(editor: Editor, pointer: Pick<Pointer, 'ray'>): Vec3 | null {
  const hit = pickSurface(editor, pointer.ray);
  return hit && tidied(addScaled(hit.point, hit.normal, CLEARANCE));
}

function showReach(editor: Editor, pointer: Pointer, radius: number): void {
  const centre = spotUnder(editor, pointer);
  editor.feedback.setState({ reach: centre && { centre, radius } });
}

function hoverPart(editor: Editor, pointer: Pointer): void {
  editor.feedback.setState({
    hoveredPart: partUnder(editor, pointer.ray)?.id ?? null,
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
  const hover = (editor: Editor, pointer: Pointer): void =>
    showReach(editor, pointer, radius(editor));
  function press(editor: Editor): Gesture {
    function click(pointer: Pointer): void {
      const position = spotUnder(editor, pointer);
      if (position) onSpot(editor, position);
    }
    return { click, move: (pointer) => hover(editor, pointer), end: click };
  }
  return { hint, hover, press };
}

export function partTool(hint: string, onPart: (editor: Editor, part: Part) => void): Tool {
  const press = (editor: Editor): Gesture => ({
    click({ ray }) {
      const part = partUnder(editor, ray);
      if (part) onPart(editor, part);
    },
  });
  return { hint, hover: hoverPart, press };
}

/** A shot starts at most `range` metres from its target, wherever the camera is. */
export function gunTool(
  type: 'shot' | 'shotgun',
  hint: string,
  range: number,
  sink: ActionSink,
): Tool {
  function press(editor: Editor): Gesture {
    function shoot({ ray }: Pointer): void {
      const skipped = Math.max(0, (pickSurface(editor, ray)?.distance ?? 0) - range);
      const origin = tidied(addScaled(ray.origin, ray.direction, skipped));
      sink.perform(editor, { type, origin, direction: tidied(ray.direction) });
    }
    return { click: shoot, end: shoot };
  }
  return { hint, hover: hoverPart, press };
}

export function oilTool(sink: ActionSink): Tool {
  return {
    hint: 'Drag to pour a trail of oil, then put the torch to one end.',
    hover: (editor, pointer) => showReach(editor, pointer, OIL.spacing / 2),
    press(editor, start) {
      const path: Vec3[] = [];
      function extend(pointer: Pointer): void {
        const spot = spotUnder(editor, pointer);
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
    const last = sink
      .earlier(editor)
      .findLast(
        (action) => (action.type === 'open' || action.type === 'close') && action.part === part.id,
      );
    sink.perform(editor, { type: last?.type === 'open' ? 'close' : 'open', part: part.id });
  });
}
