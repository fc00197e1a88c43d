import { House } from 'lucide-react';
import type { ReactElement } from 'react';
import { withoutExtension } from '../../../shared/project/schema/extensions';
import { capitalised, Modal } from '../../ui';

export function SampleList({
  names,
  choose,
}: {
  names: readonly string[];
  choose: (name: string) => void;
}): ReactElement {
  return (
    <div className="file-list">
      {names.map((name) => (
        <button key={name} onClick={() => choose(name)}>
          <House /> {capitalised(withoutExtension(name).replaceAll('-', ' '))}
        </button>
      ))}
    </div>
  );
}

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
      <SampleList names={names} choose={close} />
    </Modal>
  );
}
