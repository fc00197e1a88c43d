import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Modal } from './Modal';
import { Store } from './store';

const MOST_LINES = 50;

export interface ListedOption<Value> {
  readonly value: Value;
  readonly icon: LucideIcon;
  readonly label: string;
  readonly aside?: string;
}

/** Holds the one modal dialog that is open, if any. */
export class DialogStore extends Store<{ dialog: ReactNode; dismiss?: () => void }> {
  constructor() {
    super({ dialog: null, dismiss: undefined });
  }

  get isOpen(): boolean {
    return this.state.dialog !== null;
  }

  /** Gives what the dialog closes with; null if it was dismissed. */
  show<Answer>(
    render: (close: (answer: Answer | null) => void) => ReactNode,
  ): Promise<Answer | null> {
    this.state.dismiss?.();
    return new Promise((resolve) => {
      const close = (answer: Answer | null): void => {
        this.reset();
        resolve(answer);
      };
      this.setState({ dialog: render(close), dismiss: () => close(null) });
    });
  }

  /** The last answer is the default. Null if the designer cancelled. */
  ask<const Answer extends string>(
    title: string,
    detail: string,
    answers: readonly Answer[],
  ): Promise<Answer | null> {
    return this.show<Answer>((close) => (
      <Modal title={title} onDismiss={() => close(null)}>
        <p>{detail}</p>
        <footer>
          <button onClick={() => close(null)}>Cancel</button>
          {answers.map((answer) => (
            <button
              key={answer}
              className={answer === answers.at(-1) ? 'primary' : ''}
              autoFocus={answer === answers.at(-1)}
              onClick={() => close(answer)}
            >
              {answer}
            </button>
          ))}
        </footer>
      </Modal>
    ));
  }

  /** Offers a list. `ifEmpty` is shown in place of one with no options. */
  choose<Value>(
    title: string,
    detail: string,
    options: readonly ListedOption<Value>[],
    ifEmpty = '',
  ): Promise<Value | null> {
    return this.show<Value>((close) => (
      <Modal title={title} onDismiss={() => close(null)}>
        <p>{detail}</p>
        <div className="file-list">
          {options.map(({ value, icon: Icon, label, aside }, i) => (
            <button key={i} onClick={() => close(value)}>
              <Icon /> {label} {aside && <small className="aside">{aside}</small>}
            </button>
          ))}
          {options.length === 0 && <p className="empty">{ifEmpty}</p>}
        </div>
      </Modal>
    ));
  }

  async showErrors(title: string, lines: readonly string[], reassurance = ''): Promise<void> {
    await this.show((close) => (
      <Modal title={title} className="wide" onDismiss={() => close(null)}>
        <ul className="error-lines">
          {lines.slice(0, MOST_LINES).map((line, i) => (
            <li key={i}>{line}</li>
          ))}
          {lines.length > MOST_LINES && <li>…and {lines.length - MOST_LINES} more.</li>}
        </ul>
        <footer>
          <p>{reassurance}</p>
          <button className="primary" autoFocus onClick={() => close(null)}>
            Close
          </button>
        </footer>
      </Modal>
    ));
  }
}
