import type { BrowserWindow, Dialog, FileFilter } from 'electron';
import { existsSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { z } from 'zod';
import { failure } from '../../shared/host';
import type { FileRequest, HostResult } from '../../shared/host';
import { TRES_EXTENSION } from '../../shared/project/schema/extensions';
import { godotRoot } from '../storage/gameFiles';
import type { Grants } from '../storage/grants';

const requestSchema: z.ZodType<FileRequest> = z.object({
  mode: z.enum(['open', 'save', 'folder']),
  title: z.string(),
  extensions: z.array(z.string().regex(/^(\.[\w-]+)+$/)),
  suggestedName: z.string().optional(),
  near: z.string().optional(),
});

/** Shows native dialogs for the page's FileRequests, and grants what the designer picks. */
export function fileChooser(
  window: BrowserWindow,
  dialog: Dialog,
  grants: Grants,
): (message: unknown) => Promise<HostResult<string | null>> {
  // Without a default path, dialogs start in Downloads.
  let lastFolder = grants.folder;

  async function choose(request: FileRequest): Promise<string | null> {
    const folder = request.near ? dirname(resolve(grants.folder, request.near)) : lastFolder;
    const options = { title: request.title, filters: filtersFor(request.extensions) };
    if (request.mode !== 'save') {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        ...options,
        defaultPath: folder,
        properties: request.mode === 'open' ? ['openFile'] : ['openDirectory', 'createDirectory'],
      });
      return canceled ? null : filePaths[0];
    }
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      ...options,
      defaultPath: join(folder, basename(request.suggestedName ?? '')),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return null;
    const path = withExtension(filePath, request.extensions);
    // The system asked about the name that was typed, which is not this one.
    const replacesUnasked = path !== filePath && existsSync(path);
    return replacesUnasked && !(await confirmReplace(path)) ? null : path;
  }

  async function confirmReplace(path: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: `${basename(path)} already exists. Replace it?`,
      buttons: ['Cancel', 'Replace'],
      defaultId: 0,
      cancelId: 0,
    });
    return response === 1;
  }

  return async (message) => {
    const request = requestSchema.safeParse(message);
    if (!request.success) return failure('The window called chooseFile with the wrong arguments.');
    const path = await choose(request.data);
    if (path !== null) {
      const isFolder = request.data.mode === 'folder';
      if (isFolder) grants.grantFolder(path);
      else grants.grantFile(path);
      // A resource names scenes and scripts all over its game, and an export adds those that are missing.
      const isResource = request.data.extensions.includes(TRES_EXTENSION);
      if (isResource && request.data.mode !== 'open')
        grants.grantFolder(godotRoot(path) ?? (isFolder ? path : dirname(path)));
      lastFolder = isFolder ? path : dirname(path);
    }
    return { ok: true, value: path };
  };
}

/** Native filters are dependable only on the part after the last dot. */
function filtersFor(extensions: readonly string[]): FileFilter[] {
  const everything = { name: 'All files', extensions: ['*'] };
  if (extensions.length === 0) return [everything];
  const endings = new Set(extensions.map((extension) => lastEnding(extension).slice(1)));
  const name = extensions.map((extension) => `*${extension}`).join(', ');
  return [{ name, extensions: [...endings] }, everything];
}

/** `fort` becomes `fort.matchwood.json`, and so does the `fort.json` that a dialog makes of it. */
function withExtension(path: string, extensions: readonly string[]): string {
  const endsWith = (ending: string): boolean => path.toLowerCase().endsWith(ending.toLowerCase());
  if (extensions.length === 0 || extensions.some(endsWith)) return path;
  const ending = lastEnding(extensions[0]);
  return (endsWith(ending) ? path.slice(0, -ending.length) : path) + extensions[0];
}

function lastEnding(extension: string): string {
  return extname(`name${extension}`);
}
