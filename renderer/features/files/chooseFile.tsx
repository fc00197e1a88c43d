import { toBase64 } from '@exodus/bytes/base64.js';
import type { FileRequest } from '../../../shared/host';
import { fileNameOf } from '../../../shared/project/filePaths';
import { withoutExtension } from '../../../shared/project/schema/extensions';
import type { Editor } from '../../editor';
import { FileDialog } from './FileDialog';
import { required } from './host';

/** The native dialog, or our own in a browser. It starts beside the project, unless told. Null if cancelled. */
export function chooseFile(editor: Editor, asked: FileRequest): Promise<string | null> {
  const request = { ...asked, near: asked.near ?? editor.document.state.path ?? undefined };
  if (editor.host.desktop) return required(editor.host.desktop.chooseFile(request));
  return editor.dialogs.show<string>((close) => <FileDialog request={request} close={close} />);
}

/** The project's file name with no extension, and the id of the variant that is shown. */
export function outputName({ document, project }: Editor): string {
  const variant = project.appliedVariant?.replace(/[^\p{L}\p{N}_-]+/gu, '_') ?? [];
  return [withoutExtension(document.state.fileName), variant].flat().join('-');
}

/** Asks where to write something other than the project, and never lets that be the project's file. */
export async function chooseOutput(
  editor: Editor,
  title: string,
  extensions: readonly string[],
  suggestedName = withoutExtension(editor.document.state.fileName) + extensions[0],
  near?: string,
): Promise<string | null> {
  const target = await chooseFile(editor, { mode: 'save', title, extensions, suggestedName, near });
  if (target !== null && target === editor.document.state.path)
    throw new Error('That is the project itself. Choose another name.');
  return target;
}

/** Saves text that is not the project, such as a table. The extension is that of the name. */
export async function saveText(editor: Editor, suggestedName: string, text: string): Promise<void> {
  const extensions = /\.\w+$/.exec(suggestedName) ?? [];
  const target = await chooseOutput(editor, 'Save file', [...extensions], suggestedName);
  if (target === null) return;
  editor.notify(`Saved ${fileNameOf(await required(editor.host.storage.writeFile(target, text)))}`);
}

/** Writes a picture or another binary file at a path that `chooseOutput` gave. */
export async function saveBytes(editor: Editor, target: string, file: Blob): Promise<void> {
  const bytes = toBase64(new Uint8Array(await file.arrayBuffer()));
  const path = await required(editor.host.storage.writeFile(target, bytes, 'base64'));
  editor.notify(`Saved ${fileNameOf(path)}`);
}
