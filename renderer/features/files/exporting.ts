import { toBase64 } from '@exodus/bytes/base64.js';
import { exportMission, type ExportResult } from '../../../shared/export/exportMission';
import { missingScenery } from '../../../shared/import/modelProblems';
import { describePath } from '../../../shared/project/file/describeProblem';
import { modelFile, withModelsMoved } from '../../../shared/project/modelPaths';
import type { Problem } from '../../../shared/project/problem';
import type { Project } from '../../../shared/project/project';
import { fileNameOf, folderOf, resolvePath } from '../../../shared/project/filePaths';
import { namedFor } from '../../../shared/project/projectName';
import {
  MISSION_EXTENSION,
  MODEL_EXTENSIONS,
  withoutExtension,
} from '../../../shared/project/schema/extensions';
import type { Editor } from '../../editor';
import { chooseOutput } from './chooseFile';
import { artReader, required } from './host';

const ALLOW_BY_HAND = 'Exporting there once from the File menu allows that file until you quit.';

function described({ code, path = [], message }: Problem): string {
  return code === 'schema' ? `${describePath(path)}: ${message}` : message;
}

function wholeMission(project: Project): ExportResult {
  const errors = missingScenery(project);
  return errors.length > 0 ? { errors } : exportMission(project);
}

/** Null for a project with errors, once the designer has been shown them. */
export async function exportable(
  editor: Editor,
): Promise<{ project: Project; text: string; notes: string[] } | null> {
  editor.document.cancelTransaction();
  const project = namedFor(editor.project, editor.document.state.path);
  const result = wholeMission(project);
  if (!('errors' in result)) return { project, ...result };
  await editor.dialogs.showErrors(
    'A project with errors cannot be exported',
    result.errors.map(described),
  );
  return null;
}

export async function exportMissionFile(editor: Editor): Promise<void> {
  const mission = await exportable(editor);
  if (!mission) return;
  const target = await chooseOutput(editor, 'Export mission', [MISSION_EXTENSION]);
  if (target === null) return;
  const moved = exportMission(withModelsMoved(mission.project, editor.document.state.path, target));
  const path = await required(
    editor.host.storage.writeFile(target, 'text' in moved ? moved.text : mission.text),
  );
  editor.notify([`Exported ${fileNameOf(path)}.`, ...mission.notes].join(' '));
}

/** Reports a failure and goes on, since the project itself has been saved. */
export async function exportAfterSave(
  editor: Editor,
  project: Project,
  projectPath: string,
): Promise<void> {
  const report = (cause: string): void =>
    editor.notify(`The project is saved, but the mission was not exported. ${cause}`, 'error');
  const beside = withoutExtension(fileNameOf(projectPath)) + MISSION_EXTENSION;
  const route = project.settings.godot.missionPath || beside;
  const target = resolvePath(folderOf(projectPath), route);
  const mission = wholeMission(
    withModelsMoved(namedFor(project, projectPath), projectPath, target),
  );
  if ('errors' in mission) return report(described(mission.errors[0]));
  const result = await editor.host.storage.writeMission(projectPath, route, mission.text);
  if (result.ok) return editor.notify(`Exported ${fileNameOf(result.value)}.`);
  const mayBeBarred = editor.host.desktop && route !== beside;
  report(mayBeBarred ? `${result.message} ${ALLOW_BY_HAND}` : result.message);
}

export async function exportGeometry(editor: Editor): Promise<void> {
  const checked = await exportable(editor);
  if (!checked) return;
  const { exportGltf } = await import('../../../shared/export/exportGltf');
  const target = await chooseOutput(editor, 'Export geometry', MODEL_EXTENSIONS);
  if (target === null) return;
  const { path } = editor.document.state;
  if (checked.project.models.some((model) => modelFile(model, path) === resolvePath(target, '.')))
    throw new Error("That is one of the project's models. Choose another name.");
  const { loadModels } = await import('../../../shared/import/edits/loadModels');
  const models = await loadModels(checked.project, path, artReader(editor), true);
  for (const { message } of models.problems) editor.notify(message, 'error');
  const contents = await exportGltf(checked.project, target, models.contents);
  const writing =
    typeof contents === 'string'
      ? editor.host.storage.writeFile(target, contents)
      : editor.host.storage.writeFile(target, toBase64(contents), 'base64');
  editor.notify(`Exported ${fileNameOf(await required(writing))}.`);
}
