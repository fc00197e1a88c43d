import { House } from 'lucide-react';
import type { ReactElement } from 'react';
import { PROJECT_EXTENSION } from '../../shared/project/extensions';
import { capitalised } from '../wording';
import { Modal } from './Modal';

export function SamplesDialog({
  names,
  close,
}: {
  names: readonly string[];
  close: (name: string | null) => void;
}): ReactElement {
  return (
    <Modal title="Open a sample" onDismiss={() => close(null)}>
      <p>A sample opens as an untitled copy.</p>
      <div className="file-list">
        {names.map((name) => (
          <button key={name} onClick={() => close(name)}>
            <House /> {capitalised(name.replace(PROJECT_EXTENSION, '').replaceAll('-', ' '))}
          </button>
        ))}
      </div>
    </Modal>
  );
}
