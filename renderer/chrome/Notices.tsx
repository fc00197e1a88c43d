import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { dismissNotice, useNotices } from '../stores/notices';

export function Notices(): ReactElement {
  const notices = useNotices((state) => state.notices);
  return (
    <div className="notices">
      {notices.map(({ id, tone, text }) => (
        <div key={id} className={`notice ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
          <span>{text}</span>
          <button className="quiet" aria-label="Dismiss" onClick={() => dismissNotice(id)}>
            <X />
          </button>
        </div>
      ))}
    </div>
  );
}
