import { roleOf } from '../../project/derived';
import { displayName } from '../../project/project';
import type { Link, Part } from '../../project/schema';
import { LEVEL_TOLERANCE } from '../../simulation';
import { retypeLinks, setLinks } from '../edits/links';
import { touchesTerrain } from '../linking/bearing';
import { suggestedRole } from '../linking/suggestedType';
import type { BuildingView } from './buildingView';
import { fixBy, partsSubject, type Finding } from './check';
import { groundingFix } from './grounding';
import { hasRoomForProp, propUp } from './propping';

export function isBelow(support: Part, part: Part): boolean {
  return part.position[1] - support.position[1] > LEVEL_TOLERANCE;
}

/** The shortest chain of touching parts, each lower than the last, that ends on the frame or the ground. */
function wayDown(view: BuildingView, start: Part): Part[] | undefined {
  const chains = new Map([[start, [start]]]);
  for (const [part, chain] of chains) {
    for (const lower of [...view.frameUnder(part), ...view.partsTouching(part)]) {
      if (chains.has(lower) || !isBelow(lower, part) || view.free.has(lower)) continue;
      if (roleOf(view.project, lower.id) === 'frame') return [...chain, lower];
      if (suggestedRole(lower) === 'fitting') continue;
      if (lower.grounded) return [...chain, lower];
      chains.set(lower, [...chain, lower]);
    }
  }
  return undefined;
}

function supportFix(view: BuildingView, part: Part): Finding['fix'] {
  const chain = wayDown(view, part);
  if (chain) {
    const { buildingId } = part;
    const links = chain
      .slice(1)
      .map(({ id }, i): Link => ({ a: id, b: chain[i].id, type: 'STRUCTURAL', buildingId }));
    return fixBy(`Link it to ${displayName(chain[chain.length - 1])}`, setLinks, links);
  }
  const keys = view
    .linkedTo(part)
    .filter(({ link }) => link.type === 'STRUCTURAL')
    .map(({ key }) => key);
  if (touchesTerrain(view.project, part)) return groundingFix(view, [part]);
  return hasRoomForProp(view.project, part, view.parts)
    ? fixBy('Stand a post under it', propUp, part.id)
    : fixBy('Make its links SURFACE', retypeLinks, keys, 'SURFACE');
}

/** Frame that stands as built, but lets go at compromise however far away the damage is. */
export function levelLinks(view: BuildingView): Finding[] {
  const lacksLowerSupport = (part: Part): boolean => {
    const structural = view.linkedTo(part).filter(({ link }) => link.type === 'STRUCTURAL');
    return structural.length > 0 && !structural.some(({ other }) => isBelow(other, part));
  };
  return view.parts
    .filter((part) => !part.grounded && view.isSupported(part) && lacksLowerSupport(part))
    .map((part) => ({
      /**
       * A frame part has no STRUCTURAL link to a part whose centre is over 1 mm lower, so the
       * cascade lets it go.
       */
      code: 'level-links-only',
      message: `${displayName(part)} has no STRUCTURAL link to a lower part, so nothing holds it in the cascade once the building is compromised.`,
      subject: partsSubject([part]),
      fix: supportFix(view, part),
    }));
}
