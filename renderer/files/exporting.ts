import { toBase64 } from '../../shared/export/base64';
import { exportMission } from '../../shared/export/exportMission';
import { MISSION_EXTENSION, withoutExtension } from '../../shared/project/schema/extensions';
import { describePath } from '../../shared/project/file/describeProblem';
import type { Problem } from '../../shared/project/problem';
import type { Project } from '../../shared/project/project';
import { showErrors } from '../dialogs/messages';
import { cancelTransaction, currentProject, useDocument } from '../stores/document';
import { notify } from '../stores/notices';
import { fileNameOf, host, required } from './host';
import { chooseOutput } from './saveText';

const ALLOW_BY_HAND = 'Exporting there once from the File menu allows that file until you quit.';

function suggestedName(extension: string): string {
  return withoutExtension(useDocument.getState().fileName) + extension;
}

function described({ code, path = [], message }: Problem): string {
  return code === 'schema' ? `${describePath(path)}: ${message}` : message;
}

/** Null for a project with errors, once the designer has been shown them. */
export async function exportable(): Promise<{
  project: Project;
  text: string;
  notes: string[];
} | null> {
  cancelTransaction();
  const project = currentProject();
  const result = exportMission(project);
  if (!('errors' in result)) return { project, ...result };
  await showErrors('A project with errors cannot be exported', result.errors.map(described));
  return null;
}

export async function exportMissionFile(): Promise<void> {
  const mission = await exportable();
  if (!mission) return;
  const target = await chooseOutput('Export mission', suggestedName(MISSION_EXTENSION), [
    MISSION_EXTENSION,
  ]);
  if (target === null) return;
  const path = await required(host.storage.writeFile(target, mission.text));
  notify([`Exported ${fileNameOf(path)}.`, ...mission.notes].join(' '));
}

/** Reports a failure and goes on, since the project itself has been saved. */
export async function exportAfterSave(project: Project, projectPath: string): Promise<void> {
  const report = (cause: string): void =>
    notify(`The project is saved, but the mission was not exported. ${cause}`, 'error');
  const mission = exportMission(project);
  if ('errors' in mission) return report(described(mission.errors[0]));
  const beside = withoutExtension(fileNameOf(projectPath)) + MISSION_EXTENSION;
  const route = project.settings.godot.missionPath || beside;
  const result = await host.storage.writeMission(projectPath, route, mission.text);
  if (result.ok) notify(`Exported ${fileNameOf(result.value)}.`);
  else
    report(
      host.desktop && route !== beside ? `${result.message} ${ALLOW_BY_HAND}` : result.message,
    );
}

export async function exportGeometry(): Promise<void> {
  const checked = await exportable();
  if (!checked) return;
  const { exportGltf, GLTF_EXTENSIONS } = await import('../../shared/export/exportGltf');
  const target = await chooseOutput(
    'Export geometry',
    suggestedName(GLTF_EXTENSIONS[0]),
    GLTF_EXTENSIONS,
  );
  if (target === null) return;
  const contents = await exportGltf(checked.project, target);
  const writing =
    typeof contents === 'string'
      ? host.storage.writeFile(target, contents)
      : host.storage.writeFile(target, toBase64(contents), 'base64');
  notify(`Exported ${fileNameOf(await required(writing))}.`);
}
