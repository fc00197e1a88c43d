import { Map as Table } from 'immutable';
import { contactBetween } from '../../geometry/contact';
import { boundsOf, solidOf } from '../../geometry/solid';
import { roleOf } from '../../project/derived';
import { Draft } from '../../project/edit';
import type { ConnectionType, Part } from '../../project/schema';
import { areParted, reshape } from '../edits/relink';
import { touchesTerrain, TOUCHING } from '../linking/bearing';
import { THICKEST_FLOOR } from '../linking/frameBearing';
import { meet } from '../linking/proposeLinks';
import { suggestedType } from '../linking/suggestedType';
import { BuildingView, recordsByBuilding } from './buildingView';
import { carries, restsOnSomething } from './grounding';
import { isBelow } from './levelLinks';
import { overloadedLinks } from './overloadedLinks';

/** Metres. The physics absorbs a shallower overlap unseen. */
export const DEEPEST_OVERLAP = 0.01 + 1e-6;
/** Solving the loads again for every fix on offer takes too long in a building of more parts. */
const MOST_PARTS_SOLVED = 60;

interface Tie {
  readonly other: Part;
  readonly type: ConnectionType;
}

/** Metres by which two parts overlap. */
function depthOf(a: Part, b: Part): number {
  return -(contactBetween(solidOf(a), solidOf(b), 0)?.gap ?? 0);
}

function tiesOf(view: BuildingView, part: Part): Tie[] {
  return view.linkedTo(part).map(({ other, link }) => ({ other, type: link.type }));
}

/** Whether something loses its way to the ground, or a frame part the last that holds it from below. */
function losesSupport(view: BuildingView, was: Part, now: Part, near: readonly Part[]): boolean {
  const around = [now, ...near];
  const old = tiesOf(view, was);
  const kept = old.filter(({ other }) => !areParted(now, other, around));
  if (kept.length === old.length) return false;
  const gained = near
    .filter((other) => other.buildingId === now.buildingId && meet(now, other))
    .filter((other) => !old.some((tie) => tie.other === other))
    .map((other) => ({ other, type: suggestedType(now, other) }));
  const own = [...kept, ...gained];
  const tiesAfter = (part: Part): Tie[] =>
    part === was
      ? own
      : [
          ...tiesOf(view, part).filter(({ other }) => other !== was),
          ...own.filter(({ other }) => other === part).map(({ type }) => ({ other: was, type })),
        ];
  const held = new Set(view.parts.filter(({ grounded }) => grounded));
  for (const holder of held) {
    for (const { other, type } of tiesAfter(holder))
      if (type !== 'WEAK' || roleOf(view.project, other.id) === 'fitting') held.add(other);
  }
  const standsOn = (part: Part, ties: readonly Tie[]): boolean =>
    part.grounded || ties.some(({ other, type }) => type === 'STRUCTURAL' && isBelow(other, part));
  return [was, ...old.map(({ other }) => other)].some(
    (part) =>
      (view.isSupported(part) && !held.has(part)) ||
      (standsOn(part, tiesOf(view, part)) && !standsOn(part, tiesAfter(part))),
  );
}

/** Whether it leaves a part with no links in mid-air: itself, or one that lay on it. */
function dropsLoosePart(view: BuildingView, was: Part, now: Part, near: readonly Part[]): boolean {
  return [was, ...view.partsNear(was)]
    .filter((part) => !part.grounded && view.linkedTo(part).length === 0)
    .some((part) => {
      const after = part === was ? now : part;
      const others =
        part === was ? near : [now, ...view.partsNear(part).filter((one) => one !== was)];
      const rests =
        touchesTerrain(view.project, after) || others.some((one) => carries(one, after));
      return !rests && restsOnSomething(view, part);
    });
}

function overloadsALink(view: BuildingView, now: Part): boolean {
  if (view.parts.length > MOST_PARTS_SOLVED || view.links.length === 0) return false;
  const draft = new Draft({
    ...view.project,
    buildings: Table([[view.building.id, view.building]]),
    parts: Table(view.parts.map((part) => [part.id, part])),
    links: Table(view.links.map(({ key, link }) => [key, link])),
  });
  reshape(draft, now.id, () => draft.put('parts', now.id, now));
  const [after] = recordsByBuilding(draft.project);
  const overloadedIn = (one: BuildingView): string[] =>
    overloadedLinks(one).flatMap(({ subject }) => (subject.kind === 'link' ? subject.key : []));
  const overloaded = overloadedIn(new BuildingView(draft.project, after));
  const known = overloaded.length > 0 ? overloadedIn(view) : [];
  return overloaded.some((key) => !known.includes(key));
}

/** Whether `reshape` can turn `was` into `now` and leave nothing newly overlapping, sunk, loose or overloaded. */
export function isHarmless(view: BuildingView, was: Part, now: Part): boolean {
  const { project } = view;
  const near = view.partsWithin(now, THICKEST_FLOOR + TOUCHING).filter((part) => part !== was);
  const [oldFoot, foot] = [was, now].map((part) => boundsOf(part).min[1]);
  const losesFooting = was.grounded
    ? touchesTerrain(project, was) && !touchesTerrain(project, now)
    : project.settings.ground && foot < Math.min(oldFoot, -TOUCHING);
  return (
    !losesFooting &&
    !near.some(
      (other) => depthOf(now, other) > Math.max(DEEPEST_OVERLAP, depthOf(was, other) + 1e-4),
    ) &&
    !losesSupport(view, was, now, near) &&
    !dropsLoosePart(view, was, now, near) &&
    !overloadsALink(view, now)
  );
}
