import { linksOf, otherEnd } from '../../project/derived';
import type { Draft } from '../../project/edit';
import type { IdSource } from '../../project/ids';
import type { Project } from '../../project/project';
import { partSchema, type Part, type PartFields } from '../../project/schema';
import { forgetPairs } from '../linking/keptApart';
import { partNamer } from './naming';

/** The parts that exist among these ids. */
export function partsById(project: Project, ids: Iterable<string>): Part[] {
  return [...ids].flatMap((id) => project.parts.get(id) ?? []);
}

/** Stores a part, unless a file could not hold it: then it throws, and the edit is abandoned. */
export function putPart(draft: Draft, part: Part): void {
  const issue = partSchema.safeParse(part).error?.issues[0];
  if (issue)
    throw new RangeError(
      `The ${String(issue.path[0])} of ${part.name ?? part.id} would be out of range.`,
    );
  draft.put('parts', part.id, part);
}

export function addPart(
  draft: Draft,
  template: PartFields,
  options: { buildingId: string; label: string; newId: IdSource },
): string {
  const id = options.newId(template.kind ?? 'part');
  const name = partNamer(draft.project)(options.label);
  putPart(draft, { ...template, id, name, buildingId: options.buildingId });
  return id;
}

export function updateParts(
  draft: Draft,
  ids: Iterable<string>,
  change: (part: Part) => Partial<Part>,
): void {
  for (const part of partsById(draft.project, ids)) putPart(draft, { ...part, ...change(part) });
}

function forgetParts(draft: Draft, before: Project, ids: ReadonlySet<string>): void {
  for (const buildingId of new Set(partsById(before, ids).map((part) => part.buildingId))) {
    forgetPairs(draft, buildingId, (a, b) => ids.has(a) || ids.has(b));
  }
}

/** Their links and joints go with them. */
export function deleteParts(draft: Draft, ids: Iterable<string>): void {
  const before = draft.project;
  const doomed = new Set(ids);
  for (const id of doomed) {
    for (const { key } of linksOf(before, id)) draft.remove('links', key);
    draft.remove('parts', id);
  }
  for (const joint of before.joints.values()) {
    if (doomed.has(joint.a) || (joint.b !== undefined && doomed.has(joint.b)))
      draft.remove('joints', joint.id);
  }
  forgetParts(draft, before, doomed);
}

/** Links stay within one building, so those to parts left behind are deleted. */
export function moveToBuilding(draft: Draft, ids: Iterable<string>, buildingId: string): void {
  const before = draft.project;
  const moving = [...ids];
  const leaving = moving.filter((id) => before.parts.get(id)?.buildingId !== buildingId);
  forgetParts(draft, before, new Set(leaving));
  updateParts(draft, moving, () => ({ buildingId }));
  for (const id of moving) {
    for (const { key, link } of linksOf(before, id)) {
      const together = draft.project.parts.get(otherEnd(link, id))?.buildingId === buildingId;
      if (together) draft.update('links', key, { buildingId });
      else draft.remove('links', key);
    }
  }
}
