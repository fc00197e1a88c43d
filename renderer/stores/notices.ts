import { create } from 'zustand';

export interface Notice {
  readonly id: number;
  readonly tone: 'info' | 'error';
  readonly text: string;
}

const INFO_MILLISECONDS = 5000;
const MOST_NOTICES = 4;
let nextId = 1;

export const useNotices = create<{ notices: readonly Notice[] }>(() => ({ notices: [] }));

export function dismissNotice(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

/** Errors stay until they are dismissed. */
export function notify(text: string, tone: Notice['tone'] = 'info'): void {
  const id = nextId++;
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((notice) => notice.text !== text), { id, tone, text }].slice(
      -MOST_NOTICES,
    ),
  }));
  if (tone === 'info') setTimeout(() => dismissNotice(id), INFO_MILLISECONDS);
}

export function notifyError(error: unknown): void {
  notify(error instanceof Error ? error.message : String(error), 'error');
}
