import { showDialog } from '../stores/dialogs';
import { Modal } from './Modal';

const MOST_LINES = 50;

/** The last answer is the default. Null if the designer cancelled. */
export function ask<const Answer extends string>(
  title: string,
  detail: string,
  answers: readonly Answer[],
): Promise<Answer | null> {
  return showDialog<Answer>((close) => (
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

export async function showErrors(
  title: string,
  lines: readonly string[],
  reassurance = '',
): Promise<void> {
  await showDialog((close) => (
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
