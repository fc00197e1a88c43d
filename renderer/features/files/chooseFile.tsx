import type { FileRequest } from '../../../shared/host';
import type { Editor } from '../../editor';
import { FileDialog } from './FileDialog';
import { required } from './host';

/** The native dialog on the desktop, and our own in a browser. Null if it was cancelled. */
export function chooseFile(editor: Editor, request: FileRequest): Promise<string | null> {
  if (editor.host.desktop) return required(editor.host.desktop.chooseFile(request));
  return editor.dialogs.show<string>((close) => <FileDialog request={request} close={close} />);
}
