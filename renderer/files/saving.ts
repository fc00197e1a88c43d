import { exportMission } from '../../shared/export/exportMission';
import { writeProject } from '../../shared/project/file/writeProject';
import { MISSION_EXTENSION, PROJECT_EXTENSION } from '../../shared/project/extensions';
import { ask, showErrors } from '../dialogs/messages';
import {
  cancelTransaction,
  currentProject,
  isDirty,
  lastEdit,
  useDocument,
} from '../stores/document';
import { notify } from '../stores/notices';
import { chooseFile } from './chooseFile';
import { fileNameOf, host, required } from './host';

function baseName(): string {
  return useDocument.getState().fileName.replace(/(\.matchwood|\.mission)?\.json$/i, '');
}

function chooseTarget(title: string, extension: string): Promise<string | null> {
  const near = useDocument.getState().path ?? undefined;
  return chooseFile({
    mode: 'save',
    title,
    extensions: [extension],
    suggestedName: baseName() + extension,
    near,
  });
}

async function saveTo(target: string | null): Promise<boolean> {
  if (target === null) return false;
  cancelTransaction();
  const { project, history } = useDocument.getState();
  const path = await required(host.storage.writeFile(target, writeProject(project)));
  useDocument.setState({ path, fileName: fileNameOf(path), savedAt: lastEdit(history) });
  notify(`Saved ${fileNameOf(path)}`);
  return true;
}

/** False if the designer cancelled. Throws if the file could not be written, and the project stays unsaved. */
export async function saveAs(): Promise<boolean> {
  return saveTo(await chooseTarget('Save project', PROJECT_EXTENSION));
}

export function save(): Promise<boolean> {
  const { path } = useDocument.getState();
  return path === null ? saveAs() : saveTo(path);
}

/** True once there is no unsaved work that the designer wants to keep. */
export async function settleUnsavedWork(): Promise<boolean> {
  const state = useDocument.getState();
  if (!isDirty(state)) return true;
  const answer = await ask(
    `Save changes to ${state.fileName}?`,
    'Your changes will be lost if you do not save them.',
    ["Don't save", 'Save'],
  );
  return answer === 'Save' ? save() : answer !== null;
}

export async function exportToFile(): Promise<void> {
  cancelTransaction();
  const result = exportMission(currentProject());
  if ('errors' in result)
    return showErrors(
      'The mission was not exported',
      result.errors.map((error) => error.message),
    );
  const target = await chooseTarget('Export mission', MISSION_EXTENSION);
  if (target === null) return;
  if (target === useDocument.getState().path)
    throw new Error('That is the project itself. Export the mission under another name.');
  const path = await required(host.storage.writeFile(target, result.text));
  notify([`Exported ${fileNameOf(path)}.`, ...result.notes].join(' '));
}
