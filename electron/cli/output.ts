export const EXIT = { fine: 0, failed: 1, unusable: 2 } as const;

/** Where the program writes, so that tests can run it in-process. */
export interface Io {
  out(text: string): void;
  err(text: string): void;
  /** Whether a person is watching standard error, so that progress is worth drawing. */
  readonly isTerminal?: boolean;
}

const CLEAR_LINE = '\r\x1b[K';

/** Ids and names come from files, and must not break a line or steer the terminal. */
function printable(text: string): string {
  return text.replace(
    /\p{Cc}/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Keeps standard output to one JSON value under `--json`, and to readable lines otherwise. */
export class Output {
  private shownProgress = '';

  constructor(
    private readonly io: Io,
    private readonly asJson: boolean,
  ) {}

  /** A line of the readable result. */
  line(text = ''): void {
    if (!this.asJson) this.io.out(`${printable(text)}\n`);
  }

  /** The whole result for scripts. */
  json(value: unknown): void {
    if (this.asJson) this.io.out(`${JSON.stringify(value, null, 2)}\n`);
  }

  /** A line on standard error, whichever way the result is given. */
  remark(text: string): void {
    this.io.err(`${printable(text)}\n`);
  }

  /** Runs slow work, showing the share that is done while it lasts. */
  withProgress<Result>(label: string, work: (report: (share: number) => void) => Result): Result {
    try {
      return work((share) => this.progress(label, share));
    } finally {
      this.clearProgress();
    }
  }

  /** Drawn only for a person at a terminal. */
  progress(label: string, share: number): void {
    if (!this.io.isTerminal) return;
    const text = `${printable(label)} ${Math.floor(share * 100)}%`;
    if (text !== this.shownProgress) this.io.err(CLEAR_LINE + text);
    this.shownProgress = text;
  }

  clearProgress(): void {
    if (this.io.isTerminal) this.io.err(CLEAR_LINE);
    this.shownProgress = '';
  }
}
