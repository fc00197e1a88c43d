import { useDocument } from '../stores/document';
import { notify } from '../stores/notices';
import { chooseFile } from './chooseFile';
import { fileNameOf, host, required } from './host';

/** Asks where to save, beside the project by default, and never lets that be the project itself. */
export async function chooseOutput(
  title: string,
  suggestedName: string,
  extensions: readonly string[],
): Promise<string | null> {
  const near = useDocument.getState().path ?? undefined;
  const target = await chooseFile({ mode: 'save', title, extensions, suggestedName, near });
  if (target === near) throw new Error('That is the project itself. Choose another name.');
  return target;
}

/** Saves text that is not the project, such as a table. The extension is that of the name. */
export async function saveText(suggestedName: string, text: string): Promise<void> {
  const extensions = /\.\w+$/.exec(suggestedName) ?? [];
  const target = await chooseOutput('Save file', suggestedName, [...extensions]);
  if (target === null) return;
  notify(`Saved ${fileNameOf(await required(host.storage.writeFile(target, text)))}`);
}
