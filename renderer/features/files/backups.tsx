import { History } from 'lucide-react';
import type { Backup } from '../../../shared/host';
import type { Editor } from '../../editor';
import { Modal } from '../../ui';
import { required } from './host';
import { readFrom } from './opening';
import { when } from './when';

export async function restoreBackup(editor: Editor): Promise<void> {
  const { path, fileName } = editor.document.state;
  if (path === null) return;
  const backups = await required(editor.host.storage.listBackups(path));
  const chosen = await editor.dialogs.show<Backup>((close) => (
    <Modal title={`Backups of ${fileName}`} onDismiss={() => close(null)}>
      <p>Restoring is one undo step, and the file is unchanged until you save.</p>
      <div className="file-list">
        {backups.map((backup) => (
          <button key={backup.id} onClick={() => close(backup)}>
            <History /> Before the save of {when(backup.replacedAt)}
          </button>
        ))}
        {backups.length === 0 && (
          <p className="empty">None yet. Each save backs up the version that it replaces.</p>
        )}
      </div>
    </Modal>
  ));
  const file = chosen && (await readFrom(editor, editor.host.storage.readBackup(path, chosen.id)));
  if (!file) return;
  editor.document.become('Restore backup', file.project);
  editor.notify(`Restored ${fileName} as it was before ${when(chosen.replacedAt)}.`);
}
