import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { NoticeStore } from './noticeStore';

export function Notices({ store }: { store: NoticeStore }): ReactElement {
  const { notices } = useStore(store.api);
  return (
    <div className="notices">
      {notices.map(({ id, tone, text }) => (
        <div key={id} className={`notice ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
          <span>{text}</span>
          <button className="quiet" aria-label="Dismiss" onClick={() => store.dismiss(id)}>
            <X />
          </button>
        </div>
      ))}
    </div>
  );
}
