import { CornerLeftUp, File, Folder, FolderPlus } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactElement } from 'react';
import type { FileRequest, FolderListing, HostResult } from '../../../shared/host';
import { fileNameOf, folderOf } from '../../../shared/project/filePaths';
import { useEditor, type Editor } from '../../editor';
import { Modal } from '../../ui';

interface FileDialogProps {
  readonly request: FileRequest;
  readonly close: (path: string | null) => void;
}

const VERBS: Record<FileRequest['mode'], string> = { open: 'Open', save: 'Save', folder: 'Choose' };

function pathIn(folder: FolderListing, name: string): string {
  return /^([\\/]|[a-z]:)/i.test(name) ? name : folder.path + folder.separator + name;
}

/** The folder, or the one that the editor was started in if the host may not show it. */
async function listNear(
  editor: Editor,
  path: string | undefined,
): Promise<HostResult<FolderListing>> {
  const near = path === undefined ? null : await editor.host.storage.listFolder(folderOf(path));
  return near?.ok ? near : editor.host.storage.listFolder(null);
}

/** Stands in for the native dialog in a browser. It sees only the folder that the editor was started in. */
export function FileDialog({ request, close }: FileDialogProps): ReactElement {
  const editor = useEditor();
  const [start] = useState(() => listNear(editor, request.near));
  const [listing, setListing] = useState<FolderListing | null>(null);
  const [name, setName] = useState(request.suggestedName ?? '');
  const [error, setError] = useState('');
  const [replacing, setReplacing] = useState<string | null>(null);
  const [folderName, setFolderName] = useState<string | null>(null);
  const saving = request.mode === 'save';
  const wantsFolder = request.mode === 'folder';
  const matches = (file: string): boolean =>
    request.extensions.some((extension) => file.toLowerCase().endsWith(extension));

  const show = useCallback(async (pending: ReturnType<typeof listNear>): Promise<void> => {
    const result = await pending;
    setError(result.ok ? '' : result.message);
    if (result.ok) setListing(result.value);
  }, []);
  useEffect(() => void show(start), [show, start]);

  async function choose(typed: string): Promise<void> {
    const first = await start;
    const folder = listing ?? (first.ok ? first.value : null);
    if (!folder) return;
    if (wantsFolder) return close(typed === '' ? folder.path : pathIn(folder, typed));
    if (typed === '') return;
    if (/[\\/]$/.test(typed)) return setError("That names a folder. Add the file's name.");
    const isComplete = matches(typed) || (!saving && typed.includes('.'));
    const file = isComplete ? typed : typed + request.extensions[0];
    const path = pathIn(folder, file);
    const siblings = saving ? await editor.host.storage.listFolder(folderOf(path)) : null;
    const exists =
      siblings?.ok &&
      siblings.value.entries.some(
        (entry) => entry.name.toLowerCase() === fileNameOf(path).toLowerCase(),
      );
    if (exists && replacing !== path) setReplacing(path);
    else close(path);
  }

  async function makeFolder(): Promise<void> {
    if (!listing || !folderName?.trim()) return setFolderName(null);
    const made = await editor.host.storage.makeFolder(pathIn(listing, folderName.trim()));
    if (!made.ok) return setError(made.message);
    await show(editor.host.storage.listFolder(made.value));
    setFolderName(null);
    setReplacing(null);
  }

  const entries = listing?.entries.filter((entry) => entry.isFolder || matches(entry.name)) ?? [];
  const enter = (path: string): void => void show(editor.host.storage.listFolder(path));
  const pick = (file: string): void => {
    setName(file);
    setReplacing(null);
  };
  return (
    <Modal title={request.title} className="wide" onDismiss={() => close(null)}>
      <form
        className="folder-bar"
        onSubmit={(event) => {
          event.preventDefault();
          void makeFolder();
        }}
      >
        <p className="path">{listing?.path}</p>
        {folderName !== null && (
          <>
            <input
              aria-label="Folder name"
              placeholder="Folder name"
              autoFocus
              value={folderName}
              onChange={({ target }) => setFolderName(target.value)}
            />
            <button>Create</button>
          </>
        )}
        {folderName === null && request.mode !== 'open' && (
          <button type="button" onClick={() => setFolderName('')}>
            <FolderPlus /> New folder
          </button>
        )}
      </form>
      <div className="file-list">
        {listing?.parent && (
          <button onClick={() => enter(listing.parent ?? listing.path)}>
            <CornerLeftUp /> Up one folder
          </button>
        )}
        {entries.map((entry) => (
          <button
            key={entry.name}
            disabled={wantsFolder && !entry.isFolder}
            aria-pressed={entry.name === name}
            onClick={() =>
              entry.isFolder
                ? enter(`${listing?.path}${listing?.separator}${entry.name}`)
                : pick(entry.name)
            }
            onDoubleClick={() => !entry.isFolder && void choose(entry.name)}
          >
            {entry.isFolder ? <Folder /> : <File />} {entry.name}
          </button>
        ))}
        {listing && entries.length === 0 && (
          <p className="empty">No {request.extensions[0]} files here.</p>
        )}
      </div>
      <p role="alert" className="field-error">
        {replacing ? `${fileNameOf(replacing)} already exists. Replace it?` : error}
      </p>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void choose(name.trim());
        }}
      >
        <footer>
          <input
            aria-label="File name"
            placeholder={wantsFolder ? 'This folder, or a new one by name' : 'File name'}
            autoFocus
            value={name}
            onFocus={(event) => event.target.select()}
            onChange={(event) => pick(event.target.value)}
          />
          <button type="button" onClick={() => close(null)}>
            Cancel
          </button>
          <button className="primary">{replacing ? 'Replace' : VERBS[request.mode]}</button>
        </footer>
      </form>
    </Modal>
  );
}
