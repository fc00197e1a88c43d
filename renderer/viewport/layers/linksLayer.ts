import { CONNECTION_TYPES } from '../../../shared/project/schema';
import { featureLinkColors } from '../../features/feature';
import { brokenLinkKeys } from '../../features/loads/playLoads';
import { currentProject } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { useCamera, useView } from '../../stores/view';
import { useFeedback } from '../../tools/toolStore';
import { LineBatch } from '../drawing/lineBatch';
import { SHOW_THROUGH, shownLinks, showsAllLinks, type ShownLink } from '../shownLinks';
import { stage } from '../stage';
import { LINK_STYLES } from './appearance';
import { whenChanged, type Layer } from './layer';

/** Pixels wider than its line. */
const BEAD_SWELL = 3.5;
/** Metres. Farther off than this, a crowd of links is drawn thinner, and beads shrink. */
const CLOSE_UP = 13;
const CROWD = 200;
/** The frame is drawn last, so that nothing covers it. */
const DRAWING_ORDER = CONNECTION_TYPES.toReversed();

function hasRoom(): boolean {
  return useCamera.getState().distance < CLOSE_UP || currentProject().links.size < CROWD;
}

export function linksLayer(): Layer {
  // Among a whole building's links, those of the selection must still stand out from behind a wall.
  const crowd = new LineBatch(SHOW_THROUGH, 0.1);
  const chosen = new LineBatch(SHOW_THROUGH, 0.7);
  let colors: ReadonlyMap<string, string> | null = null;

  function draw(lines: LineBatch, { key, link, a, b, bead }: ShownLink, haloed: boolean): void {
    const faint = lines === crowd && link.type !== 'STRUCTURAL' && !hasRoom();
    const full = LINK_STYLES[link.type];
    const style = faint ? { ...full, width: full.width * 0.6 } : full;
    const strokes = (color: string, extra: number, dashed: boolean): void => {
      const line = { ...(dashed ? style : {}), color, width: style.width + extra };
      for (const end of [a, b]) lines.line(bead, end.solid.position, line);
      lines.line(bead, bead, { color, width: line.width + (faint ? 1 : BEAD_SWELL) });
    };
    if (haloed) strokes('#ffffff', 4, false);
    strokes(colors?.get(key) ?? style.color, 0, true);
  }

  function redraw(): void {
    colors = featureLinkColors();
    const { parts, links } = useSelection.getState();
    const isHaloed = ({ key }: ShownLink): boolean =>
      links.has(key) || key === useFeedback.getState().hoveredLink;
    crowd.redraw(() =>
      chosen.redraw(() => {
        const all = shownLinks();
        for (const shown of DRAWING_ORDER.flatMap((type) =>
          all.filter(({ link }) => link.type === type),
        )) {
          const standsOut = isHaloed(shown) || parts.has(shown.link.a) || parts.has(shown.link.b);
          draw(standsOut ? chosen : crowd, shown, isHaloed(shown));
        }
      }),
    );
  }

  return {
    objects: [crowd.object, chosen.object],
    update: whenChanged(
      () => [
        stage.version,
        currentProject().links,
        useSelection.getState(),
        useView.getState(),
        showsAllLinks(),
        hasRoom(),
        brokenLinkKeys(),
        featureLinkColors(),
        useFeedback.getState().hoveredLink,
      ],
      redraw,
    ),
    dispose() {
      crowd.dispose();
      chosen.dispose();
    },
  };
}
