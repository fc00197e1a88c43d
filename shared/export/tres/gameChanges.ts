import type { Draft } from '../../project/edit';
import { sameValue } from '../../project/equality';
import { folderOf, resolvePath } from '../../project/filePaths';
import type { Project } from '../../project/project';
import { fieldsFrom, readResource } from './importResource';
import { projectValues, type Difference, type GodotResource } from './projectResources';
import { classValues } from './resourceValues';

type Resource = Pick<GodotResource, 'kind' | 'id'>;

/** The file that a resource was imported from. Null if there is none, or no way to find it. */
export function originFile(
  project: Project,
  { kind, id }: Resource,
  projectPath: string | null,
): string | null {
  const origin = project[kind.table].get(id)?.origin;
  return origin ? resolvePath(folderOf(projectPath ?? '/'), origin.path) : null;
}

/** What has changed in a resource's origin, now `text`, that the project does not have. */
export function gameChanges(project: Project, resource: Resource, text: string): Difference[] {
  const { file, kind } = readResource(text);
  if (kind !== resource.kind) throw new Error(`it is now a ${kind.name}`);
  const agreed = project[kind.table].get(resource.id)?.origin?.values ?? {};
  const ours = projectValues(project, resource, agreed);
  return Object.entries(classValues(file, kind))
    .filter(([name, value]) => !sameValue(value, agreed[name]) && !sameValue(value, ours[name]))
    .map(([field, inFile]) => ({ field, inFile, inProject: ours[field] }));
}

/** Notes that the project has seen these values in the file, so that its own replace them at the next export. */
export function acknowledge(
  draft: Draft,
  { kind, id }: Resource,
  values: Record<string, unknown>,
): void {
  const origin = draft.project[kind.table].get(id)?.origin;
  if (!origin) return;
  draft.update(kind.table, id, { origin: { ...origin, values: { ...origin.values, ...values } } });
}

export function valuesInFile(changes: readonly Difference[]): Record<string, unknown> {
  return Object.fromEntries(changes.map(({ field, inFile }) => [field, inFile]));
}

/** Fields that only the project has changed stay as they are. */
export function takeChanges(
  draft: Draft,
  resource: Resource,
  changes: readonly Difference[],
): void {
  const values = valuesInFile(changes);
  draft.update(resource.kind.table, resource.id, fieldsFrom(draft.project, resource.kind, values));
  acknowledge(draft, resource, values);
}
