import { toBase64 } from '@exodus/bytes/base64.js';
import { fileNameOf, folderOf, isUnder, resolvePath } from '../../../shared/project/filePaths';
import { isModelFile } from '../../../shared/project/schema/extensions';
import { LIMITS } from '../../../shared/project/schema/limits';
import { isEditing, type Editor } from '../../editor';
import { artReader, required } from '../files';
import { offerImport } from './importing';

const ART_FOLDER = 'art';
/** The desktop shell sends each dropped file by itself, so those that come this close together are one drop. */
const ONE_DROP_MILLISECONDS = 100;

async function contentsOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > LIMITS.modelFileBytes)
    throw new Error(`${file.name} is past the limit of ${LIMITS.modelFileBytes / 1024 / 1024} MB.`);
  return new Uint8Array(await file.arrayBuffer());
}

async function isOther(editor: Editor, path: string, file: File): Promise<boolean> {
  const there = await editor.host.storage.readArt(path);
  return there.ok && there.value !== toBase64(await contentsOf(file));
}

/** A page is not told where a dropped file is, so it is copied beside the project, and never over another. */
async function importDropped(editor: Editor, dropped: readonly File[]): Promise<void> {
  const models = dropped.filter(({ name }) => isModelFile(name));
  if (models.length === 0)
    return editor.notify('Drop a .glb or .gltf file, with the files that it names.');
  const { storage } = editor.host;
  const { path } = editor.document.state;
  const home = path === null ? (await required(storage.listFolder(null))).path : folderOf(path);
  let folder = resolvePath(home, ART_FOLDER);
  const clashes = async (): Promise<boolean> =>
    (
      await Promise.all(
        dropped.map((file) => isOther(editor, resolvePath(folder, file.name), file)),
      )
    ).includes(true);
  for (let number = 2; await clashes(); number++)
    folder = resolvePath(home, `${ART_FOLDER}/${number}`);

  const copies = new Map<string, Uint8Array>();
  await offerImport(
    editor,
    models.map(({ name }) => resolvePath(folder, name)),
    {
      async read(wanted) {
        const file =
          isUnder(folder, wanted) && dropped.find(({ name }) => name === fileNameOf(wanted));
        if (!file || (await isOther(editor, wanted, file))) return artReader(editor)(wanted);
        const bytes = await contentsOf(file);
        copies.set(wanted, bytes);
        return bytes;
      },
      async keep() {
        // All are asked for at once, so that they are written before the next look for changes.
        const writes = [...copies].flatMap(([to, bytes]) => [
          storage.makeFolder(folderOf(to)),
          storage.writeFile(to, toBase64(bytes), 'base64'),
        ]);
        await Promise.all(writes.map(required));
        editor.notify(`Copied to ${folder}.`);
      },
    },
  );
}

export function listenToDrops(editor: Editor): void {
  const whileEditing = (work: () => Promise<void>): void =>
    isEditing(editor)
      ? void work().catch(editor.notifyError)
      : editor.notify('Stop the run to import a model.');
  if (editor.host.desktop) {
    const paths: string[] = [];
    editor.host.desktop.onEvent((event) => {
      if (event.type !== 'open-file' || !isModelFile(event.path) || paths.push(event.path) > 1)
        return;
      setTimeout(
        () => whileEditing(offerImport.bind(null, editor, paths.splice(0), {})),
        ONE_DROP_MILLISECONDS,
      );
    });
    return;
  }
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    whileEditing(() => importDropped(editor, files));
  });
}
