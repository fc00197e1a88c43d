import { distanceTo, solidOf } from '../../geometry/solid';
import type { Vec3 } from '../../geometry/vec3';
import { linksOf, otherEnd } from '../../project/derived';
import type { Draft } from '../../project/edit';
import type { Project } from '../../project/project';
import type { Part } from '../../project/schema';
import type { Objective } from '../../project/schema/mission';
import { anchorsOf } from '../../simulation';
import { bearOnEachOther } from '../linking/bearing';
import { setLink } from './links';
import { deleteParts, partsById, putPart } from './parts';

interface Succession {
  readonly before: Project;
  readonly old: ReadonlySet<string>;
  /** The first stands for them all wherever only one part can be named. */
  readonly heirs: readonly Part[];
}

function passOnLinks(draft: Draft, { before, old, heirs }: Succession): void {
  const walls = partsById(before, old);
  for (const { key } of walls.flatMap(({ id }) => linksOf(before, id))) draft.remove('links', key);
  for (const wall of walls) {
    for (const { link } of linksOf(before, wall.id)) {
      const neighbour = before.parts.get(otherEnd(link, wall.id));
      if (!neighbour || old.has(neighbour.id)) continue;
      const touching = heirs.filter((heir) => bearOnEachOther(heir, neighbour));
      // A link that the designer drew across a gap is kept too.
      for (const heir of bearOnEachOther(wall, neighbour) ? touching : heirs.slice(0, 1)) {
        setLink(draft, heir.id, neighbour.id, link.type);
      }
    }
  }
  heirs.forEach((heir, i) => {
    for (const other of heirs.slice(i + 1)) {
      if (bearOnEachOther(heir, other)) setLink(draft, heir.id, other.id, 'SURFACE');
    }
  });
}

function passOnJoints(draft: Draft, { before, old, heirs }: Succession): void {
  function holderAt(anchor: Vec3): string {
    const gap = (heir: Part): number => distanceTo(solidOf(heir), anchor);
    return heirs.reduce((nearest, heir) => (gap(heir) < gap(nearest) ? heir : nearest)).id;
  }
  for (const joint of before.joints.values()) {
    const [anchor, anchorB] = anchorsOf(before.parts, joint);
    if (old.has(joint.a)) draft.update('joints', joint.id, { a: holderAt(anchor), anchor });
    if (joint.b === undefined || !old.has(joint.b)) continue;
    const farEnd = joint.type === 'distance' && { anchorB };
    draft.update('joints', joint.id, { b: holderAt(anchorB), ...farEnd });
  }
}

function passOnMentions(draft: Draft, { before, old, heirs }: Succession): void {
  const one = (id: string): string => (old.has(id) ? heirs[0].id : id);
  const all = (ids: readonly string[]): string[] => [
    ...new Set(ids.flatMap((id) => (old.has(id) ? heirs.map((heir) => heir.id) : id))),
  ];
  function retargeted(objective: Objective): Objective {
    if (objective.type === 'sever')
      return { ...objective, a: one(objective.a), b: one(objective.b) };
    return 'parts' in objective && objective.parts
      ? { ...objective, parts: all(objective.parts) }
      : objective;
  }
  const renamed = <Step extends object>(step: Step): Step =>
    'part' in step && typeof step.part === 'string' ? { ...step, part: one(step.part) } : step;
  draft.set('mission', {
    ...before.mission,
    objectives: before.mission.objectives.map(retargeted),
  });
  draft.set(
    'scenarios',
    before.scenarios.map((scenario) => ({
      ...scenario,
      actions: scenario.actions.map(renamed),
      expect: scenario.expect.map((step) =>
        renamed(step.parts ? { ...step, parts: all(step.parts) } : step),
      ),
    })),
  );
}

/** Puts pieces of wall in the place of others, whose links, joints and objectives they take over. */
export function replaceWalls(draft: Draft, walls: readonly Part[], heirs: readonly Part[]): void {
  const succession = { before: draft.project, old: new Set(walls.map(({ id }) => id)), heirs };
  for (const heir of heirs) putPart(draft, heir);
  if (heirs.length > 0) {
    for (const passOn of [passOnLinks, passOnJoints, passOnMentions]) passOn(draft, succession);
  }
  const gone = [...succession.old].filter((id) => !heirs.some((heir) => heir.id === id));
  if (gone.length > 0) deleteParts(draft, gone);
}
