import type { ReactNode } from 'react';
import { Modal } from './Modal';
import { Store } from './store';

const MOST_LINES = 50;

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
