import { projectFromDocument } from '../project/file/fromDocument';
import type { Project } from '../project/project';

/** A project from the fields of its file; `format` and `version` are filled in. */
export function projectOf(fields: object): Project {
  const { project, problems } = projectFromDocument({
    format: 'matchwood-project',
    version: 1,
    ...fields,
  });
  if (!project) throw new Error(JSON.stringify(problems));
  return project;
}

/** A project with one building, whose id is `b`. */
export function buildingOf(building: object, fields: object = {}): Project {
  return projectOf({ ...fields, buildings: [{ id: 'b', ...building }] });
}
