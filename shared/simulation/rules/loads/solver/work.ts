/**
 * A computation that can be paused. Each yield gives the effort since the last one, counted in
 * multiply-adds or their like and never timed, so that it pauses at the same places everywhere.
 */
export type Work<Result = void> = Generator<number, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Carries on until the budget is spent. True once the work is done. */
export function advance(work: Work, budget: number): boolean {
  for (let spent = 0; spent < budget;) {
    const step = work.next();
    if (step.done) return true;
    spent += step.value;
  }
  return false;
}
