import type { Editor } from '../../editor';
import { chooseFile } from './chooseFile';
import { fileNameOf, required } from './host';

/** Asks where to save, beside the project by default, and never lets that be the project itself. */
export async function chooseOutput(
  editor: Editor,
  title: string,
  suggestedName: string,
  extensions: readonly string[],
): Promise<string | null> {
  const near = editor.document.state.path ?? undefined;
  const target = await chooseFile(editor, { mode: 'save', title, extensions, suggestedName, near });
  if (target === near) throw new Error('That is the project itself. Choose another name.');
  return target;
}

/** Saves text that is not the project, such as a table. The extension is that of the name. */
export async function saveText(editor: Editor, suggestedName: string, text: string): Promise<void> {
  const extensions = /\.\w+$/.exec(suggestedName) ?? [];
  const target = await chooseOutput(editor, 'Save file', suggestedName, [...extensions]);
  if (target === null) return;
  editor.notify(`Saved ${fileNameOf(await required(editor.host.storage.writeFile(target, text)))}`);
}
