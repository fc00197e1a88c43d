import { CONNECTION_TYPES } from '../../../shared/project/schema';
import type { Editor, Layer } from '../../editor';
import { LINK_STYLES } from '../drawing/appearance';
import { LineBatch } from '../drawing/lineBatch';
import {
  brokenLinkKeys,
  featureLinkColors,
  SHOW_THROUGH,
  shownLinks,
  showsAllLinks,
  type ShownLink,
} from '../input/shownLinks';
import { batchLayer } from './batchLayer';

/** Pixels by which a link's bead is wider than its line. */
const BEAD_SWELL = 3.5;
/** Metres. Farther off than this, a crowd of links is drawn thinner, and WEAK ones as beads alone. */
const CLOSE_UP = 13;
const CROWD = 200;
/** For a selected link that an overlay has no colour for. Its type's would be read as one of the overlay's. */
const UNCOLOURED = '#8a8e98';
/** STRUCTURAL links are drawn last, so that no other link covers them. */
const DRAWING_ORDER = CONNECTION_TYPES.toReversed();

function hasRoom(editor: Editor): boolean {
  return editor.camera.state.distance < CLOSE_UP || editor.project.links.size < CROWD;
}

export function linksLayer(editor: Editor): Layer {
  // Among a whole building's links, those of the selection must still stand out from behind a wall.
  const crowd = new LineBatch(SHOW_THROUGH, 0.1);
  const chosen = new LineBatch(SHOW_THROUGH, 0.7);
  let colors: ReadonlyMap<string, string> | null = null;

  function draw(lines: LineBatch, { key, link, a, b, bead }: ShownLink, haloed: boolean): void {
    const faint = lines === crowd && link.type !== 'STRUCTURAL' && !hasRoom(editor);
    const full = LINK_STYLES[link.type];
    const style = faint ? { ...full, width: full.width * 0.6 } : full;
    const strokes = (color: string, extra: number, dashed: boolean): void => {
      const line = { ...(dashed ? style : {}), color, width: style.width + extra };
      for (const end of faint && link.type === 'WEAK' ? [] : [a, b])
        lines.line(bead, end.solid.position, line);
      lines.line(bead, bead, { color, width: line.width + (faint ? 1 : BEAD_SWELL) });
    };
    if (haloed) strokes('#ffffff', 4, false);
    strokes(colors ? (colors.get(key) ?? UNCOLOURED) : style.color, 0, true);
  }

  function redraw(): void {
    colors = featureLinkColors(editor);
    const { parts, links } = editor.selection.state;
    const isHaloed = ({ key }: ShownLink): boolean =>
      links.has(key) || key === editor.feedback.state.hoveredLink;
    const all = shownLinks(editor);
    for (const type of DRAWING_ORDER) {
      for (const shown of all.filter(({ link }) => link.type === type)) {
        const standsOut = isHaloed(shown) || parts.has(shown.link.a) || parts.has(shown.link.b);
        draw(standsOut ? chosen : crowd, shown, isHaloed(shown));
      }
    }
  }

  const inputs = (): unknown[] => [
    editor.stage.version,
    editor.project.links,
    editor.selection.state,
    editor.view.state,
    showsAllLinks(editor),
    hasRoom(editor),
    brokenLinkKeys(editor),
    featureLinkColors(editor),
    editor.feedback.state.hoveredLink,
  ];
  return batchLayer([crowd, chosen], inputs, redraw);
}
