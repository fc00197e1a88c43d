import { Store } from '../../ui';

/** Milliseconds that long work runs before it lets the window handle input and draw. */
const SLICE = 30;

interface Work {
  readonly label: string;
  /** From 0 to 1. */
  readonly share: number;
}

/** The long task that the status bar shows, with its progress and a Cancel button. */
export class WorkStore extends Store<{ work: Work | null }> {
  private controller: AbortController | null = null;

  constructor() {
    super({ work: null });
  }

  /** False if there was nothing to cancel. */
  cancel(): boolean {
    this.controller?.abort();
    return this.state.work !== null;
  }

  /** `steps` yields its progress, from 0 to 1. Gives its result, or null if it was cancelled. */
  async run<Result>(label: string, steps: Generator<number, Result>): Promise<Result | null> {
    this.cancel();
    const controller = (this.controller = new AbortController());
    try {
      let sliceStart = performance.now();
      while (!controller.signal.aborted) {
        const step = steps.next();
        if (step.done) return step.value;
        if (performance.now() - sliceStart < SLICE) continue;
        this.setState({ work: { label, share: step.value } });
        await new Promise((resolve) => setTimeout(resolve));
        sliceStart = performance.now();
      }
      return null;
    } finally {
      if (this.controller === controller) this.reset();
    }
  }
}
