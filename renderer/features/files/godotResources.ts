import { Flame, Shapes } from 'lucide-react';
import {
  godotResources,
  importResource,
  resourceText,
  TRES_EXTENSION,
  type GodotResource,
} from '../../../shared/export/tres/projectResources';
import { inResource } from '../../../shared/export/tres/scanner';
import type { Project, Records } from '../../../shared/project/project';
import type { Editor } from '../../editor';
import { chooseFile, chooseOutput } from './chooseFile';
import { exportable } from './exporting';
import { fileNameOf, required } from './host';

export async function importGodotResource(editor: Editor): Promise<void> {
  const title = 'Import a Godot resource';
  const path = await chooseFile(editor, { mode: 'open', title, extensions: [TRES_EXTENSION] });
  if (path === null) return;
  const { name, text } = await required(editor.host.storage.readFile(path));
  const project = editor.project;
  const { table, id, resource, warnings } = inResource(name, () =>
    importResource(project, name, text),
  );
  editor.edit(`Import ${name}`, (draft) => draft.put(table, id, resource as Records[typeof table]));
  const noun = table === 'burnables' ? 'burnable' : 'debris config';
  editor.notify(
    project[table].has(id)
      ? `Updated the ${noun} "${id}" from ${name}.`
      : `Added the ${noun} "${id}". Give it to a material in the Resources panel.`,
  );
  for (const warning of warnings) editor.notify(warning, 'error');
}

async function textFor(
  editor: Editor,
  project: Project,
  resource: GodotResource,
  path: string,
): Promise<string> {
  const exists = (await required(editor.host.storage.fileStamp(path))) !== null;
  const existing = exists ? (await required(editor.host.storage.readFile(path))).text : null;
  return inResource(fileNameOf(path), () => resourceText(project, resource, existing));
}

function chooseResource(editor: Editor, project: Project): Promise<GodotResource | null> {
  const options = godotResources(project).map((value) => {
    const icon = value.kind.table === 'burnables' ? Flame : Shapes;
    return { value, icon, label: value.id, aside: value.kind.name };
  });
  const detail = 'In a file that is there already, only the values that differ are changed.';
  return editor.dialogs.choose('Export a Godot resource', detail, options);
}

export async function exportGodotResource(editor: Editor): Promise<void> {
  const checked = await exportable(editor);
  const resource = checked && (await chooseResource(editor, checked.project));
  if (!resource) return;
  const path = await chooseOutput(
    editor,
    `Export ${resource.id}`,
    [TRES_EXTENSION],
    resource.fileName,
  );
  if (path === null) return;
  const text = await textFor(editor, checked.project, resource, path);
  await required(editor.host.storage.writeFile(path, text, 'as-before'));
  editor.notify(`Exported ${fileNameOf(path)}.`);
}

export async function exportGodotResources(editor: Editor): Promise<void> {
  const checked = await exportable(editor);
  if (!checked) return;
  const title = 'Export all Godot resources to a folder';
  const folder = await chooseFile(editor, { mode: 'folder', title, extensions: [TRES_EXTENSION] });
  if (folder === null) return;
  // Worked out first, so that a file that cannot be updated leaves them all as they were.
  const texts = new Map<string, string>();
  for (const resource of godotResources(checked.project)) {
    const path = `${folder}/${resource.fileName}`;
    texts.set(path, await textFor(editor, checked.project, resource, path));
  }
  for (const [path, text] of texts)
    await required(editor.host.storage.writeFile(path, text, 'as-before'));
  editor.notify(`Exported ${texts.size} resources to ${fileNameOf(folder)}.`);
}
