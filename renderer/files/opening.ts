import { MISSION_EXTENSION, PROJECT_EXTENSION } from '../../shared/project/extensions';
import type { HostResult, OpenedFile } from '../../shared/host';
import { describeProblem } from '../../shared/project/file/describeProblem';
import { readProject } from '../../shared/project/file/readProject';
import { isError } from '../../shared/project/problem';
import { emptyProject } from '../../shared/project/project';
import { showErrors } from '../dialogs/messages';
import { replaceDocument, useDocument } from '../stores/document';
import { frameEverything } from '../viewport/camera/views';
import { chooseFile } from './chooseFile';
import { host } from './host';
import { settleUnsavedWork } from './saving';

const UNTOUCHED = 'The open project is unchanged.';

/** The open project is replaced only once the new one has been read. */
export async function openFrom(reading: Promise<HostResult<OpenedFile>>): Promise<void> {
  const result = await reading;
  if (!result.ok) return showErrors('The file could not be opened', [result.message], UNTOUCHED);
  const { path, name, text } = result.value;
  const { project, problems, isMission } = readProject(text);
  const described = (project ? problems : problems.filter(isError)).map((problem) =>
    describeProblem(name, problem),
  );
  if (!project) return showErrors(`${name} could not be opened`, described, UNTOUCHED);
  if (!(await settleUnsavedWork())) return;
  // Saving must not write a project over the mission that the game loads.
  replaceDocument(project, isMission ? null : path, name);
  frameEverything();
  if (described.length > 0) await showErrors(`${name} opened, with problems`, described);
}

export async function openProject(): Promise<void> {
  const near = useDocument.getState().path ?? undefined;
  const path = await chooseFile({
    mode: 'open',
    title: 'Open project',
    extensions: [PROJECT_EXTENSION, MISSION_EXTENSION],
    near,
  });
  if (path !== null) await openFrom(host.storage.readFile(path));
}

export async function newProject(): Promise<void> {
  if (!(await settleUnsavedWork())) return;
  replaceDocument(emptyProject(), null, 'Untitled');
  frameEverything();
}
