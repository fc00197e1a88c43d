import { massOf, type KeyedLink } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { displayName } from '../../project/project';
import type { Part } from '../../project/schema';
import { loadsAsBuilt } from '../../simulation';
import { retypeLinks } from '../edits/links';
import type { BuildingView } from './buildingView';
import { fixBy, partsSubject, type Finding } from './check';
import { hasRoomForProp, propUp } from './propping';
import { nameParts } from './wording';

/** A building with more links than this takes too long to solve after every edit. */
const MOST_LINKS_SOLVED_LIVE = 4000;
/** A lightened part keeps this share of the mass that its link could just carry. */
const LIGHTER = 0.9;

function setMass(draft: Draft, id: string, mass: number): void {
  draft.update('parts', id, { mass });
}

/** A stronger type where that is enough, or else a post under the part that is `held`, or less weight. */
function reliefFor(
  view: BuildingView,
  { key, link }: KeyedLink,
  held: Part,
  excess: number,
): Finding['fix'] {
  const { surfaceStrength, weakStrength } = view.project.settings.gameplay;
  const name = displayName(held);
  if (link.type === 'WEAK' && surfaceStrength / weakStrength >= excess)
    return fixBy('Make it SURFACE', retypeLinks, [key], 'SURFACE');
  if (link.type !== 'WEAK' && hasRoomForProp(view.project, held, view.parts))
    return fixBy(`Stand a post under ${name}`, propUp, held.id);
  if (link.type === 'SURFACE') return fixBy('Make it STRUCTURAL', retypeLinks, [key], 'STRUCTURAL');
  const mass = Number(((LIGHTER * massOf(view.project, held)) / excess).toPrecision(2));
  return fixBy(`Lighten ${name} to ${mass} kg`, setMass, held.id, mass);
}

/** Links that only stand as built because the simulation strengthens them. */
export function overloadedLinks(view: BuildingView): Finding[] {
  if (view.project.settings.supportModel !== 'loads') return [];
  if (view.links.length > MOST_LINKS_SOLVED_LIVE) return [];
  const loadOn = loadsAsBuilt(view.project, view);
  if (!loadOn) {
    return [
      {
        /**
         * A building has too many interlinked parts for its loads to be solved. None of its links
         * breaks from overload, but it still collapses.
         */
        code: 'loads-unsolved',
        message: `${displayName(view.building)} has parts too unlike in size or mass for its loads to be solved, so none of its links will break from overload.`,
        subject: partsSubject(view.parts),
      },
    ];
  }
  return view.links.flatMap(({ key, link }): Finding[] => {
    const { reinforcement, force } = loadOn(link);
    if (reinforcement === 1) return [];
    const [a, b] = [view.part(link.a), view.part(link.b)];
    if (!a || !b) return [];
    const { safetyFactor } = view.project.settings.gameplay;
    const percent = Math.round((100 * reinforcement) / safetyFactor);
    return [
      {
        /**
         * Under `loads`, a link carries over half its strength as built, and stands only because
         * the simulation strengthens it. A building of over 4,000 links is not checked: in the load
         * overlay and `matchwood loads`, such links read 50%.
         */
        code: 'overloaded-as-built',
        message: `The link between ${nameParts([a, b])} carries ${percent}% of its strength as built, so Play strengthens it to ${safetyFactor === 2 ? 'twice' : `${safetyFactor} times`} that load. Add a support, widen the contact or lighten what it holds.`,
        subject: { kind: 'link', key },
        fix: reliefFor(view, { key, link }, force[1] > 0 ? b : a, reinforcement),
      },
    ];
  });
}
