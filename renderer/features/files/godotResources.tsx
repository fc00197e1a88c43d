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
import { Modal } from '../../dialogs/Modal';
import { chooseFile } from '../../files/chooseFile';
import { exportable } from '../../files/exporting';
import { fileNameOf, host, required } from '../../files/host';
import { chooseOutput } from '../../files/saveText';
import { showDialog } from '../../stores/dialogs';
import { currentProject, edit, useDocument } from '../../stores/document';
import { notify } from '../../stores/notices';

function near(): string | undefined {
  return useDocument.getState().path ?? undefined;
}

export async function importGodotResource(): Promise<void> {
  const title = 'Import a Godot resource';
  const path = await chooseFile({
    mode: 'open',
    title,
    extensions: [TRES_EXTENSION],
    near: near(),
  });
  if (path === null) return;
  const { name, text } = await required(host.storage.readFile(path));
  const project = currentProject();
  const { table, id, resource, warnings } = inResource(name, () =>
    importResource(project, name, text),
  );
  edit(`Import ${name}`, (draft) => draft.put(table, id, resource as Records[typeof table]));
  const noun = table === 'burnables' ? 'burnable' : 'debris config';
  notify(
    project[table].has(id)
      ? `Updated the ${noun} "${id}" from ${name}.`
      : `Added the ${noun} "${id}". Give it to a material in the Resources panel.`,
  );
  for (const warning of warnings) notify(warning, 'error');
}

async function textFor(project: Project, resource: GodotResource, path: string): Promise<string> {
  const exists = (await required(host.storage.fileStamp(path))) !== null;
  const existing = exists ? (await required(host.storage.readFile(path))).text : null;
  return inResource(fileNameOf(path), () => resourceText(project, resource, existing));
}

function chooseResource(project: Project): Promise<GodotResource | null> {
  return showDialog<GodotResource>((close) => (
    <Modal title="Export a Godot resource" onDismiss={() => close(null)}>
      <p>In a file that is there already, only the values that differ are changed.</p>
      <div className="file-list">
        {godotResources(project).map((resource) => (
          <button key={resource.fileName} onClick={() => close(resource)}>
            {resource.kind.table === 'burnables' ? <Flame /> : <Shapes />} {resource.id}{' '}
            <small className="aside">{resource.kind.name}</small>
          </button>
        ))}
      </div>
    </Modal>
  ));
}

export async function exportGodotResource(): Promise<void> {
  const checked = await exportable();
  const resource = checked && (await chooseResource(checked.project));
  if (!resource) return;
  const path = await chooseOutput(`Export ${resource.id}`, resource.fileName, [TRES_EXTENSION]);
  if (path === null) return;
  const text = await textFor(checked.project, resource, path);
  await required(host.storage.writeFile(path, text, 'as-before'));
  notify(`Exported ${fileNameOf(path)}.`);
}

export async function exportGodotResources(): Promise<void> {
  const checked = await exportable();
  if (!checked) return;
  const title = 'Export all Godot resources to a folder';
  const folder = await chooseFile({
    mode: 'folder',
    title,
    extensions: [TRES_EXTENSION],
    near: near(),
  });
  if (folder === null) return;
  // Worked out first, so that a file that cannot be updated leaves them all as they were.
  const texts = new Map<string, string>();
  for (const resource of godotResources(checked.project)) {
    const path = `${folder}/${resource.fileName}`;
    texts.set(path, await textFor(checked.project, resource, path));
  }
  for (const [path, text] of texts) await required(host.storage.writeFile(path, text, 'as-before'));
  notify(`Exported ${texts.size} resources to ${fileNameOf(folder)}.`);
}
