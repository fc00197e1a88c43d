import { Store } from './store';
import { messageOf } from './wording';

export interface Notice {
  readonly id: number;
  readonly tone: 'info' | 'error';
  readonly text: string;
}

const INFO_MILLISECONDS = 5000;
const MOST_NOTICES = 4;
export class NoticeStore extends Store<{ notices: readonly Notice[] }> {
  private nextId = 1;

  constructor() {
    super({ notices: [] });
  }

  /** Errors stay until they are dismissed. */
  add(text: string, tone: Notice['tone'] = 'info'): void {
    const id = this.nextId++;
    const others = this.state.notices.filter((notice) => notice.text !== text);
    this.setState({ notices: [...others, { id, tone, text }].slice(-MOST_NOTICES) });
    if (tone === 'info') setTimeout(() => this.dismiss(id), INFO_MILLISECONDS);
  }

  addError(error: unknown): void {
    this.add(messageOf(error), 'error');
  }

  dismiss(id: number): void {
    this.setState({ notices: this.state.notices.filter((notice) => notice.id !== id) });
  }
}
