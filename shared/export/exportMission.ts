import { formatDocument } from '../project/file/formatDocument';
import { projectFromDocument } from '../project/file/fromDocument';
import { toWholeDocument } from '../project/file/writeProject';
import { isError, type Problem } from '../project/problem';
import type { Project } from '../project/project';
import { missionDocument } from './missionDocument';

export type ExportResult = { text: string; notes: string[] } | { errors: Problem[] };

const NEEDS_STATICS =
  'This mission uses the "loads" support model, so the game needs statics (weight flowing ' +
  'through links) to play it as designed. With "links", the cascade is enough.';

/** The text of the mission file, or the errors that stop the export. */
export function exportMission(project: Project): ExportResult {
  // Going through the reader holds an edited project to the same rules as a file.
  const checked = projectFromDocument(toWholeDocument(project));
  const errors = checked.problems.filter(isError);
  if (!checked.project || errors.length > 0) return { errors };
  return {
    text: formatDocument(missionDocument(checked.project)),
    notes: project.settings.supportModel === 'loads' ? [NEEDS_STATICS] : [],
  };
}
