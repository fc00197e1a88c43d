import type { HostResult, OpenedFile } from '../../../shared/host';
import { describeProblem } from '../../../shared/project/file/describeProblem';
import { openProject } from '../../../shared/project/file/open/openProject';
import { withModelsMoved } from '../../../shared/project/modelPaths';
import { isError } from '../../../shared/project/problem';
import { emptyProject, type Project } from '../../../shared/project/project';
import { MISSION_EXTENSION, PROJECT_EXTENSION } from '../../../shared/project/schema/extensions';
import type { Editor } from '../../editor';
import { chooseFile } from './chooseFile';
import { settleUnsavedWork } from './saving';
import { NO_SOURCE, sourceState, type Source } from './source';

const UNTOUCHED = 'The open project is unchanged.';
const LISTED = 'Nothing is lost. The Problems panel lists what to fix or accept.';

export interface ReadFile {
  readonly project: Project;
  readonly path: string | null;
  readonly name: string;
  readonly source: Source;
  /** Each with its line and column. */
  readonly errors: readonly string[];
}

/** Null if the file cannot be opened, once the designer has been told why. */
export async function readFrom(
  editor: Editor,
  reading: Promise<HostResult<OpenedFile>>,
): Promise<ReadFile | null> {
  const result = await reading;
  if (!result.ok) {
    await editor.dialogs.showErrors('The file could not be opened', [result.message], UNTOUCHED);
    return null;
  }
  const { path, name, text, stamp, samplePath } = result.value;
  const { project: read, problems, isMission } = openProject(text);
  const errors = problems.filter(isError).map((problem) => describeProblem(name, problem));
  if (!read) {
    await editor.dialogs.showErrors(`${name} could not be opened`, errors, UNTOUCHED);
    return null;
  }
  // A sample or a mission opens untitled, with its models' full paths. A backup is of the open file.
  const home = samplePath ?? (isMission ? path : null);
  let project = home === null ? read : withModelsMoved(read, home, null);
  for (const { prepare } of editor.features)
    project = (await prepare?.(editor, project, path ?? editor.document.state.path)) ?? project;
  const warnings = problems
    .filter((problem) => !isError(problem))
    .map((problem) => ({ ...problem, message: describeProblem(name, problem) }));
  // Saving must not write a project over the mission that the game loads.
  if (isMission) return { project, path: null, name, errors, source: { ...NO_SOURCE, warnings } };
  const source = { written: { text, project: read }, stamp, warnings, change: null };
  return { project, path, name, errors, source };
}

export function showFile(
  editor: Editor,
  { project, path, name, source }: Omit<ReadFile, 'errors'>,
): void {
  editor.open(project, path, name);
  sourceState(editor).setState(source);
  void editor.host.storage.noteOpenFile(path);
}

/** The open project is replaced only once the new one has been read. */
export async function openFrom(
  editor: Editor,
  reading: Promise<HostResult<OpenedFile>>,
): Promise<void> {
  let file = await readFrom(editor, reading);
  const stampBefore = sourceState(editor).state.stamp;
  if (!file || !(await settleUnsavedWork(editor))) return;
  // The designer may just have saved their changes over the very file that was read.
  if (file.path !== null && sourceState(editor).state.stamp !== stampBefore) {
    file = await readFrom(editor, editor.host.storage.readFile(file.path));
    if (!file) return;
  }
  showFile(editor, file);
  if (file.errors.length > 0)
    await editor.dialogs.showErrors(`${file.name} opened, with problems`, file.errors, LISTED);
}

export async function openChosenFile(editor: Editor): Promise<void> {
  const extensions = [PROJECT_EXTENSION, MISSION_EXTENSION];
  const path = await chooseFile(editor, { mode: 'open', title: 'Open project', extensions });
  if (path !== null) await openFrom(editor, editor.host.storage.readFile(path));
}

export async function newProject(editor: Editor): Promise<void> {
  if (!(await settleUnsavedWork(editor))) return;
  showFile(editor, { project: emptyProject(), path: null, name: 'Untitled', source: NO_SOURCE });
}
