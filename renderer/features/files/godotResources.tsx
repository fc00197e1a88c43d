import { Flame, History, Shapes } from 'lucide-react';
import type { GameFolder, GodotPlan, ResourceTarget } from '../../../shared/export/godotExport';
import { acknowledge, originFile } from '../../../shared/export/tres/gameChanges';
import {
  godotResources,
  importResource,
  type GodotResource,
} from '../../../shared/export/tres/projectResources';
import { inResource } from '../../../shared/export/tres/scanner';
import { fileNameOf, folderOf, relativePath, resolvePath } from '../../../shared/project/filePaths';
import { counted } from '../../../shared/project/names';
import type { Project, Records } from '../../../shared/project/project';
import { TRES_EXTENSION } from '../../../shared/project/schema/extensions';
import type { Editor } from '../../editor';
import { when } from '../../ui';
import { chooseFile, chooseOutput } from './chooseFile';
import { exportable } from './exporting';
import { ExportPreview } from './ExportPreview';
import { required } from './host';

const extensions = [TRES_EXTENSION];

function unchecked(root: string): string {
  return `Matchwood cannot see all of ${root}, so it adds no missing scenes or scripts there. Start it in that folder, or above it.`;
}

export async function importGodotResource(editor: Editor): Promise<void> {
  const title = 'Import a Godot resource';
  const chosen = await chooseFile(editor, { mode: 'open', title, extensions });
  if (chosen === null) return;
  const file = await required(editor.host.storage.readResource(chosen));
  const { project, path: projectPath } = editor.document.state;
  const whole = resolvePath(file.path ?? chosen, '.');
  const route = projectPath === null ? whole : relativePath(folderOf(projectPath), whole);
  const origin = whole.toLowerCase().endsWith(TRES_EXTENSION) ? route : undefined;
  const { table, id, resource, warnings } = inResource(file.name, () =>
    importResource(project, file.name, file.text, origin),
  );
  editor.edit(`Import ${file.name}`, (draft) =>
    draft.put(table, id, resource as Records[typeof table]),
  );
  const noun = table === 'burnables' ? 'burnable' : 'debris config';
  editor.notify(
    project[table].has(id)
      ? `Updated the ${noun} "${id}" from ${file.name}.`
      : `Added the ${noun} "${id}". Give it to a material in the Resources panel.`,
  );
  for (const warning of warnings) editor.notify(warning, 'error');
}

async function gameFolder(editor: Editor, path: string): Promise<GameFolder> {
  const { storage } = editor.host;
  const game = await required(storage.findGame(path));
  return {
    ...game,
    async has(file) {
      const stamp = await storage.fileStamp(file);
      // The game's root may be above the start folder. Its resources can be exported all the same.
      if (!stamp.ok) editor.notify(unchecked(game.root), 'error');
      return !stamp.ok || stamp.value !== null;
    },
    read: async (file) =>
      (await required(storage.fileStamp(file))) === null ? null : required(storage.readFile(file)),
  };
}

async function writeGameFiles(editor: Editor, files: GodotPlan['files']): Promise<void> {
  const backupFailure = await required(editor.host.storage.writeGameFiles(files));
  if (backupFailure !== null)
    editor.notify(`The old version has no backup. ${backupFailure}`, 'error');
}

/** What was written to a resource's origin is not a change of the game's. */
function acknowledgeWritten(editor: Editor, { resources }: GodotPlan): void {
  const { project, path } = editor.document.state;
  editor.edit('Export Godot resources', (draft) => {
    for (const { resource, path: target, changed } of resources) {
      if (originFile(project, resource, path) !== resolvePath(target, '.')) continue;
      const written = changed.map(({ field, inProject }) => [field, inProject]);
      acknowledge(draft, resource, Object.fromEntries(written));
    }
  });
}

/** Asks first if any file that is there differs from the project. Null if the designer cancelled. */
async function exportTo(
  editor: Editor,
  project: Project,
  targets: readonly ResourceTarget[],
  place: string,
): Promise<GodotPlan | null> {
  const { planGodotExport } = await import('../../../shared/export/godotExport');
  const game = await gameFolder(editor, place);
  // Each file is read once, so that what is written is what was shown.
  const versions = new Map<string, Awaited<ReturnType<GameFolder['read']>>>();
  for (const { path } of targets) versions.set(path, await game.read(path));
  const seen: GameFolder = { ...game, read: (path) => Promise.resolve(versions.get(path) ?? null) };

  let plan = await planGodotExport(project, targets, seen);
  if (
    plan.resources.some(({ isNew, changed, kept }) => !isNew && changed.length + kept.length > 0)
  ) {
    const overwritten = await editor.dialogs.show<ReadonlySet<string>>((close) => (
      <ExportPreview plan={plan} root={game.root} close={close} />
    ));
    if (overwritten === null) return null;
    plan = await planGodotExport(project, targets, seen, (path) => overwritten.has(path));
  }
  await writeGameFiles(editor, plan.files);
  acknowledgeWritten(editor, plan);
  for (const warning of plan.warnings) editor.notify(warning, 'error');
  return plan;
}

function notifyExported(editor: Editor, { files, dependencies }: GodotPlan, place: string): void {
  const written = counted(files.length - dependencies.length, 'resource');
  const extras =
    dependencies.length === 0
      ? ''
      : `, with ${counted(dependencies.length, 'file')} that the game lacked`;
  editor.notify(`Exported ${written} to ${fileNameOf(resolvePath(place, '.'))}${extras}.`);
}

function chooseResource(editor: Editor, project: Project): Promise<GodotResource | null> {
  const options = godotResources(project).map((value) => {
    const icon = value.kind.table === 'burnables' ? Flame : Shapes;
    return { value, icon, label: value.id, aside: value.kind.name };
  });
  const detail = 'If its file is there already, you are shown what would change.';
  return editor.dialogs.choose('Export a Godot resource', detail, options);
}

export async function exportGodotResource(editor: Editor): Promise<void> {
  const project = await exportable(editor);
  const resource = project && (await chooseResource(editor, project));
  if (!project || !resource) return;
  const near = originFile(project, resource, editor.document.state.path) ?? undefined;
  const title = `Export ${resource.id}`;
  const path = await chooseOutput(editor, title, extensions, resource.fileName, near);
  if (path === null) return;
  const plan = await exportTo(editor, project, [{ resource, path }], path);
  if (plan) notifyExported(editor, plan, path);
}

export async function exportGodotResources(editor: Editor): Promise<void> {
  const project = await exportable(editor);
  if (!project) return;
  const title = 'Export all Godot resources to a folder';
  const folder = await chooseFile(editor, { mode: 'folder', title, extensions });
  if (folder === null) return;
  const { targetsIn } = await import('../../../shared/export/godotExport');
  const targets = targetsIn(project, editor.document.state.path, folder);
  const plan = await exportTo(editor, project, targets, folder);
  if (plan) notifyExported(editor, plan, folder);
}

export async function restoreGodotResource(editor: Editor): Promise<void> {
  const { storage } = editor.host;
  const title = 'Restore a Godot resource';
  const path = await chooseFile(editor, { mode: 'open', title, extensions });
  if (path === null) return;
  const replaces = await required(storage.fileStamp(path));
  const chosen = await editor.dialogs.choose(
    `Backups of ${fileNameOf(path)}`,
    'Restoring replaces the file, and backs up what it says now.',
    (await required(storage.listBackups(path))).map((value) => ({
      value,
      icon: History,
      label: `As it was before ${when(value.replacedAt)}`,
    })),
    'None yet. Each export backs up the version that it replaces.',
  );
  if (!chosen) return;
  const { text } = await required(storage.readBackup(path, chosen.id));
  await writeGameFiles(editor, [{ path, text, replaces }]);
  editor.notify(`Restored ${fileNameOf(path)}.`);
}
