import { boundsOf } from '../../../shared/geometry/solid';
import { add, type Vec3 } from '../../../shared/geometry/vec3';
import { linksOf, partsOf, type KeyedLink } from '../../../shared/project/derived';
import type { Project } from '../../../shared/project/project';
import { isEditing, projectState, type Editor, type Layer, type Tint } from '../../editor';
import { remembered } from '../../ui';
import {
  batchLayer,
  featureLinkColors,
  LineBatch,
  LINK_STYLES,
  routeOf,
  SHOW_THROUGH,
  showsAllLinks,
} from '../../viewport';

export const GHOSTED: Tint = { color: '#1d2a3a', strength: 0.1, opacity: 0.1 };
const GHOSTED_FRAME: Tint = { color: '#2c3a4c', strength: 0.4, opacity: 0.4 };
export const ANCHOR_COLOR = '#5fe0a0';
/** Metres: the height of an anchor's mark, and half its width. */
const ANCHOR = 0.22;

/** Whether the selected building's STRUCTURAL links are drawn over the solid view. */
export const frameLinesState = projectState({ shown: true });

export interface Structure {
  readonly tints: ReadonlyMap<string, Tint>;
  readonly colors: ReadonlyMap<string, string>;
  readonly links: readonly KeyedLink[];
  /** The grounded parts that hold something. */
  readonly anchors: readonly string[];
}

const structureIn = remembered((project: Project, building: string | null): Structure => {
  const parts = partsOf(project, building ?? '');
  const links = [...new Set(parts.flatMap(({ id }) => linksOf(project, id)))];
  const frame = new Set(
    links.flatMap(({ link }) => (link.type === 'STRUCTURAL' ? [link.a, link.b] : [])),
  );
  return {
    tints: new Map(parts.map(({ id }) => [id, frame.has(id) ? GHOSTED_FRAME : GHOSTED])),
    colors: new Map(links.map(({ key, link }) => [key, LINK_STYLES[link.type].color])),
    links,
    anchors: parts
      .filter(({ id, grounded }) => grounded && linksOf(project, id).length > 0)
      .map(({ id }) => id),
  };
});

/** The selected building's parts and links. The same record until an edit or another building. */
export function structureOf(editor: Editor): Structure {
  return structureIn(editor.document.state.settled, editor.selection.state.building);
}

/** Anchors in the structure view, and otherwise the frame's links, thinly and not to be picked. */
export function structureLayer(editor: Editor, overlay: () => string | null): Layer {
  const lines = new LineBatch(SHOW_THROUGH, 0, 0.9);
  const marks = new LineBatch(SHOW_THROUGH, 0.6);

  function showsFrame(): boolean {
    const { parts, links } = editor.selection.state;
    const isPlain =
      !showsAllLinks(editor) && !featureLinkColors(editor) && parts.size + links.size === 0;
    return (
      isEditing(editor) &&
      isPlain &&
      frameLinesState(editor).state.shown &&
      editor.view.state.linkTypes.has('STRUCTURAL')
    );
  }

  function drawAnchor(id: string): void {
    const staged = editor.stage.get(id);
    if (!staged || !editor.stage.isShown(staged)) return;
    const { min, max } = boundsOf(staged.part);
    const foot: Vec3 = [staged.part.position[0], min[1], staged.part.position[2]];
    // A deck has many boards and sills, whose marks would bury those of the posts.
    if (max[1] - min[1] < 2 * ANCHOR)
      return marks.line(foot, foot, { color: ANCHOR_COLOR, width: 5 });
    const base = [
      [1, 1],
      [1, -1],
      [-1, -1],
      [-1, 1],
      [1, 1],
    ].map(([x, z]) => add(foot, [x * ANCHOR, 0, z * ANCHOR]));
    const style = { color: ANCHOR_COLOR, width: 2 };
    marks.path(base, style);
    for (const corner of base.slice(1)) marks.line(corner, add(foot, [0, ANCHOR, 0]), style);
  }

  function drawFrameLink({ key, link }: KeyedLink): void {
    const shown = link.type === 'STRUCTURAL' && routeOf(editor, key, link);
    if (!shown) return;
    const style = { ...LINK_STYLES.STRUCTURAL, width: 1.2 };
    lines.path([shown.a.solid.position, shown.bead, shown.b.solid.position], style);
    lines.line(shown.bead, shown.bead, { ...style, width: 4 });
  }

  const mode = (): string | null =>
    overlay() === 'structure' ? 'anchors' : !overlay() && showsFrame() ? 'frame' : null;
  return batchLayer(
    [lines, marks],
    () => [mode(), mode() && structureOf(editor), mode() && editor.stage.version],
    () => {
      if (mode() === 'anchors') structureOf(editor).anchors.forEach(drawAnchor);
      else if (mode() === 'frame') structureOf(editor).links.forEach(drawFrameLink);
    },
  );
}
