import { toBase64 } from '@exodus/bytes/base64.js';
import { exportMissionWithArt, projectErrors } from '../../../shared/export/exportMission';
import type { LoadedModels } from '../../../shared/import/edits/loadModels';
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
import { chooseOutput, outputName } from './chooseFile';
import { artReader, required } from './host';

const ALLOW_BY_HAND = 'Exporting there once from the File menu allows that file until you quit.';

function described({ code, path = [], message }: Problem): string {
  return code === 'schema' ? `${describePath(path)}: ${message}` : message;
}

function errorsIn(project: Project): Problem[] {
  const missing = missingScenery(project);
  return missing.length > 0 ? missing : projectErrors(project);
}

async function artOf(
  editor: Editor,
  project: Project,
  path: string | null,
): Promise<LoadedModels['contents']> {
  if (project.models.size === 0) return new Map();
  const { loadModels } = await import('../../../shared/import/edits/loadModels');
  const { contents, problems } = await loadModels(project, path, artReader(editor), true);
  for (const { message } of problems) editor.notify(message, 'error');
  return contents;
}

/** With its art. Models are named from `target`, which is null for a mission that is not kept. */
export async function wholeMission(
  editor: Editor,
  project: Project,
  target: string | null,
  path = editor.document.state.path,
): Promise<{ text: string; notes: string[] }> {
  const moved = target === null ? project : withModelsMoved(project, path, target);
  const result = await exportMissionWithArt(moved, await artOf(editor, project, path));
  if ('errors' in result) throw new Error(described(result.errors[0]));
  return result;
}

/** Null for a project with errors, once the designer has been shown them. */
export async function exportable(editor: Editor): Promise<Project | null> {
  editor.document.cancelTransaction();
  const project = namedFor(editor.project, editor.document.state.path);
  const errors = errorsIn(project);
  if (errors.length === 0) return project;
  await editor.dialogs.showErrors(
    'A project with errors cannot be exported',
    errors.map(described),
  );
  return null;
}

export async function exportMissionFile(editor: Editor): Promise<void> {
  const project = await exportable(editor);
  if (!project) return;
  const target = await chooseOutput(
    editor,
    'Export mission',
    [MISSION_EXTENSION],
    outputName(editor) + MISSION_EXTENSION,
  );
  if (target === null) return;
  const { text, notes } = await wholeMission(editor, project, target);
  const path = await required(editor.host.storage.writeFile(target, text));
  editor.notify([`Exported ${fileNameOf(path)}.`, ...notes].join(' '));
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
  const [error] = errorsIn(project);
  if (error) return report(described(error));
  const mission = await wholeMission(editor, namedFor(project, projectPath), target, projectPath);
  const result = await editor.host.storage.writeMission(projectPath, route, mission.text);
  if (result.ok) return editor.notify(`Exported ${fileNameOf(result.value)}.`);
  const mayBeBarred = editor.host.desktop && route !== beside;
  report(mayBeBarred ? `${result.message} ${ALLOW_BY_HAND}` : result.message);
}

export async function exportGeometry(editor: Editor): Promise<void> {
  const project = await exportable(editor);
  if (!project) return;
  const { exportGltf } = await import('../../../shared/export/exportGltf');
  const target = await chooseOutput(editor, 'Export geometry', MODEL_EXTENSIONS);
  if (target === null) return;
  const { path } = editor.document.state;
  if (project.models.some((model) => modelFile(model, path) === resolvePath(target, '.')))
    throw new Error("That is one of the project's models. Choose another name.");
  const contents = await exportGltf(project, target, await artOf(editor, project, path));
  const writing =
    typeof contents === 'string'
      ? editor.host.storage.writeFile(target, contents)
      : editor.host.storage.writeFile(target, toBase64(contents), 'base64');
  editor.notify(`Exported ${fileNameOf(await required(writing))}.`);
}
