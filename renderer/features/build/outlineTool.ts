import { LandPlot } from 'lucide-react';
import {
  NARROWEST_BAY,
  type Corner,
  type Outline,
} from '../../../shared/authoring/generators/floorPlan';
import {
  generateFromOutline,
  outlineOptionsSchema,
  type OutlineOptions,
} from '../../../shared/authoring/generators/generateFromOutline';
import { tidy } from '../../../shared/geometry/exactMath';
import type { Placed } from '../../../shared/geometry/solid';
import { ZERO } from '../../../shared/geometry/vec3';
import { terrainOf } from '../../../shared/project/terrain';
import {
  borrowing,
  isEditing,
  projectState,
  type Command,
  type Editor,
  type Pointer,
  type Tool,
} from '../../editor';
import { metres, pickTerrain, showReadout, snapLength } from '../../viewport';
import { proposedOptions, propose } from '../proposals';

const TITLE = 'New building';
/** Metres: the thickness of the line that is drawn. */
const LINE = 0.12;

/** The corners that have been clicked, and the options that the last building was made with. */
const drawingState = projectState<{ corners: readonly Corner[]; options: Partial<OutlineOptions> }>(
  {
    corners: [],
    options: {},
  },
);

function drawnSoFar(editor: Editor): Partial<OutlineOptions> {
  return (
    proposedOptions<OutlineOptions>(editor, TITLE) ?? {
      ...drawingState(editor).state.options,
      outlines: [],
    }
  );
}

/** On the grid, or in line with a corner that is too near to leave room for a bay. */
function cornerUnder(pointer: Pointer): Corner | null {
  const point = pickTerrain(pointer.editor, pointer.ray)?.point;
  if (!point) return null;
  const { editor } = pointer;
  const known = [
    ...drawingState(editor).state.corners,
    ...(drawnSoFar(editor).outlines ?? []).flat(),
  ];
  const [x, z] = [point[0], point[2]].map((raw, axis) => {
    const snapped = tidy(snapLength(pointer, raw));
    const lines = known
      .map((corner) => corner[axis])
      .sort((a, b) => Math.abs(a - raw) - Math.abs(b - raw));
    return Math.abs(lines[0] - snapped) < NARROWEST_BAY ? lines[0] : snapped;
  });
  return [x, z];
}

/** Straight along X or Z from the last corner, whichever is nearer the pointer. */
function nextCorner(corners: readonly Corner[], [x, z]: Corner): Corner {
  const last = corners.at(-1);
  if (!last) return [x, z];
  return Math.abs(x - last[0]) >= Math.abs(z - last[1]) ? [x, last[1]] : [last[0], z];
}

function show(editor: Editor, corners: readonly Corner[]): void {
  const ghosts = corners.map(([x, z], i): Placed => {
    const [fromX, fromZ] = corners[Math.max(0, i - 1)];
    return {
      shape: 'box',
      rotation: ZERO,
      position: [
        (x + fromX) / 2,
        (terrainOf(editor.project).heightAt(x, z) ?? 0) + LINE / 2,
        (z + fromZ) / 2,
      ],
      size: [Math.abs(x - fromX) + LINE, LINE, Math.abs(z - fromZ) + LINE],
    };
  });
  editor.feedback.setState({ ghosts });
}

function addOutline(editor: Editor, outline: Outline): void {
  const before = drawnSoFar(editor);
  drawingState(editor).setState({ corners: [] });
  propose<OutlineOptions>(editor, {
    title: TITLE,
    verb: 'Build',
    schema: outlineOptionsSchema,
    options: outlineOptionsSchema.parse({
      ...before,
      outlines: [...(before.outlines ?? []), outline],
    }),
    names: ['facing', 'storeys', 'bayWidth', 'roof', 'material'],
    make: (draft, options) => generateFromOutline(draft, options, editor.document.newIds()),
    accepted(changes, options) {
      drawingState(editor).setState({ options });
      editor.tools.borrow(null);
      editor.selection.selectBuilding(
        changes.find(({ table }) => table === 'buildings')?.key ?? '',
      );
    },
  });
}

function isSame(a: Corner | undefined, b: Corner): boolean {
  return a?.[0] === b[0] && a[1] === b[1];
}

/** Back at the first corner, or on the last one again, closes the outline, with one more turn if need be. */
function addCorner(editor: Editor, at: Corner): void {
  const { corners } = drawingState(editor).state;
  const [first, last] = [corners.at(0), corners.at(-1)];
  const next = nextCorner(corners, at);
  if (
    !first ||
    !last ||
    corners.length < 3 ||
    !(isSame(first, at) || isSame(first, next) || isSame(last, next))
  ) {
    if (!isSame(last, next)) drawingState(editor).setState({ corners: [...corners, next] });
    return;
  }
  const cameAlongX = corners[corners.length - 2][1] === last[1];
  addOutline(editor, [...corners, cameAlongX ? [last[0], first[1]] : [first[0], last[1]]]);
}

function rectangle([x0, z0]: Corner, [x1, z1]: Corner): Outline {
  return [
    [x0, z0],
    [x1, z0],
    [x1, z1],
    [x0, z1],
  ];
}

function hover(pointer: Pointer): void {
  const { corners } = drawingState(pointer.editor).state;
  const [at, last] = [cornerUnder(pointer), corners.at(-1)];
  if (!at) return;
  const next = nextCorner(corners, at);
  show(pointer.editor, [...corners, next]);
  if (last) showReadout(pointer, metres([Math.hypot(next[0] - last[0], next[1] - last[1])], ''));
}

const outlineTool: Tool = {
  hint: 'Click each corner and then the first again, or drag a rectangle. Draw more for wings, or one inside for a courtyard.',
  hover,
  press(start) {
    const { editor } = start;
    const from = cornerUnder(start);
    if (!from) return {};
    if (drawingState(editor).state.corners.length > 0) {
      const place = (pointer: Pointer): void => addCorner(editor, cornerUnder(pointer) ?? from);
      return { click: place, move: hover, end: place };
    }
    let to = from;
    return {
      click: () => addCorner(editor, from),
      move(pointer) {
        to = cornerUnder(pointer) ?? to;
        show(editor, [...rectangle(from, to), from]);
        showReadout(pointer, metres([Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])], ' × '));
      },
      end: () => from[0] !== to[0] && from[1] !== to[1] && addOutline(editor, rectangle(from, to)),
    };
  },
};

/** Escape takes back the last corner. */
export function takeBackCorner(editor: Editor): boolean {
  const { corners } = drawingState(editor).state;
  if (editor.tools.active !== outlineTool || corners.length === 0) return false;
  drawingState(editor).setState({ corners: corners.slice(0, -1) });
  editor.tools.hoverAgain();
  return true;
}

export const OUTLINE_COMMAND: Command = {
  id: 'generate.outline',
  label: 'Generate on an outline',
  help: 'Draw a floor plan, such as an L, a T, a U or a courtyard, and get one building on it. Its sides run along X and Z, at least 1 m apart.',
  icon: LandPlot,
  keys: ['Alt+N'],
  enabled: isEditing,
  ...borrowing(outlineTool),
  run(editor) {
    drawingState(editor).setState({ corners: [] });
    editor.tools.borrow(outlineTool);
  },
};
