import { currentProject } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { useView } from '../../stores/view';
import { useFeedback } from '../../tools/toolStore';
import { LineBatch } from '../drawing/lineBatch';
import { SHOW_THROUGH, shownLinks, showsAllLinks, type ShownLink } from '../shownLinks';
import { stage } from '../stage';
import { LINK_STYLES } from './appearance';
import { whenChanged, type Layer } from './layer';

const BEAD_WIDTH = 6.5;

export function linksLayer(): Layer {
  // Among a whole building's links, those of the selection must still stand out from behind a wall.
  const crowd = new LineBatch(SHOW_THROUGH, 0.1);
  const chosen = new LineBatch(SHOW_THROUGH, 0.7);

  function draw(lines: LineBatch, { link, a, b, bead }: ShownLink, haloed: boolean): void {
    const style = LINK_STYLES[link.type];
    if (haloed) lines.line(bead, bead, { color: '#ffffff', width: BEAD_WIDTH + 6 });
    for (const end of [a, b]) {
      if (haloed)
        lines.line(bead, end.solid.position, { color: '#ffffff', width: style.width + 3 });
      lines.line(bead, end.solid.position, style);
    }
    lines.line(bead, bead, { color: style.color, width: BEAD_WIDTH });
  }

  function redraw(): void {
    const { parts, links } = useSelection.getState();
    const isHaloed = ({ key }: ShownLink): boolean =>
      links.has(key) || key === useFeedback.getState().hoveredLink;
    crowd.redraw(() =>
      chosen.redraw(() => {
        for (const shown of shownLinks()) {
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
