import { History } from 'lucide-react';
import type { Editor } from '../../editor';
import { when } from '../../ui';
import { required } from './host';
import { readFrom } from './opening';

export async function restoreBackup(editor: Editor): Promise<void> {
  const { path, fileName } = editor.document.state;
  if (path === null) return;
  const backups = await required(editor.host.storage.listBackups(path));
  const chosen = await editor.dialogs.choose(
    `Backups of ${fileName}`,
    'Restoring is one undo step, and the file is unchanged until you save.',
    backups.map((value) => ({
      value,
      icon: History,
      label: `Before the save of ${when(value.replacedAt)}`,
    })),
    'None yet. Each save backs up the version that it replaces.',
  );
  const file = chosen && (await readFrom(editor, editor.host.storage.readBackup(path, chosen.id)));
  if (!file) return;
  editor.document.become('Restore backup', file.project);
  editor.notify(`Restored ${fileName} as it was before ${when(chosen.replacedAt)}.`);
}
