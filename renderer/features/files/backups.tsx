import { History } from 'lucide-react';
import type { Backup } from '../../../shared/host';
import { becomeProject } from '../../../shared/project/merge';
import { Modal } from '../../dialogs/Modal';
import { host, required } from '../../files/host';
import { readFrom } from '../../files/opening';
import { showDialog } from '../../stores/dialogs';
import { edit, useDocument } from '../../stores/document';
import { notify } from '../../stores/notices';
import { when } from './when';

export async function restoreBackup(): Promise<void> {
  const { path, fileName } = useDocument.getState();
  if (path === null) return;
  const backups = await required(host.storage.listBackups(path));
  const chosen = await showDialog<Backup>((close) => (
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
  const file = chosen && (await readFrom(host.storage.readBackup(path, chosen.id)));
  if (!file) return;
  edit('Restore backup', (draft) => becomeProject(draft, file.project));
  notify(`Restored ${fileName} as it was before ${when(chosen.replacedAt)}.`);
}
