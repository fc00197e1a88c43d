import type { FileRequest } from '../../shared/host';
import { FileDialog } from '../dialogs/FileDialog';
import { showDialog } from '../stores/dialogs';
import { host, required } from './host';

/** The native dialog on the desktop, and our own in a browser. Null if it was cancelled. */
export function chooseFile(request: FileRequest): Promise<string | null> {
  if (host.desktop) return required(host.desktop.chooseFile(request));
  return showDialog<string>((close) => <FileDialog request={request} close={close} />);
}
