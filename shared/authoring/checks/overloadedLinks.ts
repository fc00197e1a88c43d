import { loadsAsBuilt } from '../../simulation';
import type { BuildingView } from './buildingView';
import { partsSubject, type Finding } from './check';
import { displayName } from '../../project/project';
import { nameParts } from './wording';

/** A building with more links than this takes too long to solve after every edit. */
const MOST_LINKS_SOLVED_LIVE = 4000;

/** Links that only stand as built because the simulation strengthens them. */
export function overloadedLinks(view: BuildingView): Finding[] {
  if (view.project.settings.supportModel !== 'loads') return [];
  if (view.links.length > MOST_LINKS_SOLVED_LIVE) return [];
  const loadOn = loadsAsBuilt(view.project, view);
  if (!loadOn) {
    return [
      {
        code: 'loads-unsolved',
        message: `${displayName(view.building)} has parts too unlike in size or mass for its loads to be solved, so none of its links will break from overload.`,
        subject: partsSubject(view.parts),
      },
    ];
  }
  return view.links.flatMap(({ key, link }): Finding[] => {
    const [a, b] = [view.part(link.a), view.part(link.b)];
    const { reinforcement } = loadOn(link);
    if (!a || !b || reinforcement === 1) return [];
    const { safetyFactor } = view.project.settings.gameplay;
    const percent = Math.round((100 * reinforcement) / safetyFactor);
    return [
      {
        code: 'overloaded-as-built',
        message: `The link between ${nameParts([a, b])} carries ${percent}% of its strength as built, so Play strengthens it to ${safetyFactor === 2 ? 'twice' : `${safetyFactor} times`} that load. Add a support, widen the contact or lighten what it holds.`,
        subject: { kind: 'link', key },
      },
    ];
  });
}
