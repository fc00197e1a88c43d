import { gapBetween } from '../../geometry/contact';
import { solidOf } from '../../geometry/solid';
import { deleteLinks } from '../edits/links';
import type { BuildingView } from './buildingView';
import { fixBy, type Finding } from './check';
import { formatLength, nameParts } from './wording';

/** Metres. A player does not notice a narrower gap. */
const WIDEST_GAP = 0.05 + 1e-6;

export function linksAcrossGaps(view: BuildingView): Finding[] {
  return view.links.flatMap(({ key, link }): Finding[] => {
    const a = view.part(link.a);
    const b = view.part(link.b);
    if (!a || !b) return [];
    const gap = gapBetween(solidOf(a), solidOf(b));
    if (gap <= WIDEST_GAP) return [];
    if (view.frameUnder(a).includes(b) || view.frameUnder(b).includes(a)) return [];
    return [
      {
        /**
         * Linked parts are more than 5 cm apart, other than a post and the frame under its floor.
         */
        code: 'link-across-gap',
        message: `${nameParts([a, b])} are linked but ${formatLength(gap)} apart, so one can hold the other up in mid-air.`,
        subject: { kind: 'link', key },
        fix: fixBy('Delete the link', deleteLinks, [key]),
      },
    ];
  });
}
