import { fireModelNotes } from '../../../shared/export/exportMission';
import type { Editor } from '../../editor';
import { chooseFile, outputName } from './chooseFile';
import { exportable, wholeMission } from './exporting';
import { required } from './host';

export async function playInGodot(editor: Editor): Promise<void> {
  const project = await exportable(editor);
  if (!project) return;
  editor.notify('Starting Godot…');
  const { text } = await wholeMission(editor, project, null);
  await required(editor.host.storage.playInGodot(outputName(editor), text));
  editor.notify(['The mission is open in Godot.', ...fireModelNotes(project)].join(' '));
}

export async function exportGodotProject(editor: Editor): Promise<void> {
  const project = await exportable(editor);
  if (!project) return;
  const title = 'Export a Godot project to a folder';
  const folder = await chooseFile(editor, { mode: 'folder', title, extensions: [] });
  if (folder === null) return;
  const mission = await wholeMission(editor, project, `${folder}/project.godot`);
  const notes = await required(
    editor.host.storage.writeGodotProject(folder, outputName(editor), mission.text),
  );
  editor.notify([`Exported a Godot project to ${folder}.`, ...notes, ...mission.notes].join(' '));
}
