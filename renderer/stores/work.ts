import { create } from 'zustand';

/** Long work gives the window back this often, in milliseconds. */
const SLICE = 30;

interface Work {
  readonly label: string;
  /** From 0 to 1. */
  readonly share: number;
  readonly controller: AbortController;
}

export const useWork = create<{ work: Work | null }>(() => ({ work: null }));

/** False if there was nothing to cancel. */
export function cancelWork(): boolean {
  const { work } = useWork.getState();
  work?.controller.abort();
  return work !== null;
}

/** Runs steps between the window's own tasks, with progress and Cancel in the status bar. Null if cancelled. */
export async function withProgress<Result>(
  label: string,
  steps: Generator<number, Result>,
): Promise<Result | null> {
  cancelWork();
  const controller = new AbortController();
  try {
    let sliceStart = performance.now();
    while (!controller.signal.aborted) {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() - sliceStart < SLICE) continue;
      useWork.setState({ work: { label, share: step.value, controller } });
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
    return null;
  } finally {
    if (useWork.getState().work?.controller === controller) useWork.setState({ work: null });
  }
}
