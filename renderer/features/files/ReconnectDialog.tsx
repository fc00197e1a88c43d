import { useState, type FormEvent, type ReactElement } from 'react';
import { Modal } from '../../ui';

/** The work goes to this address, so it must be a host's on this machine. */
const HOST_ADDRESS = /^http:\/\/(127\.0\.0\.1|localhost):\d{1,5}\/[0-9a-f]+\/$/;

export function ReconnectDialog({ close }: { close: (address: URL | null) => void }): ReactElement {
  const [text, setText] = useState('');
  const [isRefused, setRefused] = useState(false);
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (HOST_ADDRESS.test(text.trim()) && URL.canParse(text)) close(new URL(text));
    else setRefused(true);
  }
  return (
    <Modal title="Reconnect" className="wide" onDismiss={() => close(null)}>
      <p>
        Start Matchwood again in the same folder, and paste the address that it prints. Your work
        moves to a new tab.
      </p>
      <p role="alert" className="field-error">
        {isRefused && 'Paste the whole address, from http://127.0.0.1 to its last slash.'}
      </p>
      <form onSubmit={submit}>
        <footer>
          <input
            aria-label="Address"
            placeholder="http://127.0.0.1:…"
            autoFocus
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <button type="button" onClick={() => close(null)}>
            Cancel
          </button>
          <button className="primary">Reconnect</button>
        </footer>
      </form>
    </Modal>
  );
}
