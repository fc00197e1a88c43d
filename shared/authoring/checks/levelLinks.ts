import { roleOf } from '../../project/derived';
import { displayName } from '../../project/project';
import type { Part } from '../../project/schema';
import { LEVEL_TOLERANCE } from '../../simulation';
import { setLink } from '../edits/links';
import type { BuildingView } from './buildingView';
import { fixBy, partsSubject, type Finding } from './check';
import { groundingFix } from './grounding';

export function isBelow(support: Part, part: Part): boolean {
  return part.position[1] - support.position[1] > LEVEL_TOLERANCE;
}

function supportFix(view: BuildingView, part: Part): Finding['fix'] {
  const support = view
    .partsTouching(part)
    .find((other) => isBelow(other, part) && roleOf(view.project, other.id) === 'frame');
  if (!support) return groundingFix([part]);
  return fixBy(`Link it to ${displayName(support)}`, setLink, support.id, part.id, 'STRUCTURAL');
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
      code: 'level-links-only',
      message: `${displayName(part)} has no STRUCTURAL link to a lower part, so nothing holds it in the cascade once the building is compromised.`,
      subject: partsSubject([part]),
      fix: supportFix(view, part),
    }));
}
