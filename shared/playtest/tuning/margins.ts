import type { Scenario } from '../../project/schema';
import { tickAt } from '../../simulation';
import type { JobResult, RunJob } from '../jobs/job';
import type { Setting } from '../../project/parameters';
import { triesOf, type TrySpec } from '../margin/margin';

/** How one set of values does on the first so many tries of each scenario. */
export interface Margin {
  /** For each scenario: the share that passed. */
  readonly rates: readonly number[];
  /** The scenario with the lowest, by its place, and its tries that failed. */
  readonly weakest: number;
  readonly failed: readonly Scenario[];
}

function sumOf({ rates }: Margin): number {
  return rates.reduce((sum, rate) => sum + rate, 0);
}

/** Whether its verdict waits for a whole collapse, which costs several times any other run. */
export function isSlow({ duration }: Scenario, { ticks, buildings }: JobResult): boolean {
  const falls = Object.values(buildings).some(({ compromisedAt }) => compromisedAt !== null);
  return falls && ticks >= tickAt(duration);
}

/** Measures the margins of sets of values, and plays no try twice. */
export class Margins {
  private readonly tries: readonly Scenario[][];
  private readonly verdicts = new Map<string, Promise<boolean>>();

  constructor(
    scenarios: readonly Scenario[],
    spec: TrySpec,
    private readonly runJob: RunJob,
  ) {
    this.tries = scenarios.map((scenario) => triesOf(scenario, spec));
  }

  /** `counts` gives the tries of each scenario. One with none counts as passing. */
  async of(settings: readonly Setting[], counts: readonly number[]): Promise<Margin> {
    const failures = await Promise.all(counts.map((count, i) => this.failures(settings, i, count)));
    const rates = failures.map(({ length }, i) =>
      length > 0 ? (counts[i] - length) / counts[i] : 1,
    );
    const weakest = rates.indexOf(Math.min(...rates));
    return { rates, weakest, failed: failures[weakest] };
  }

  /** The weakest scenario decides, and the others only settle a tie. */
  async beats(
    settings: readonly Setting[],
    best: Margin,
    counts: readonly number[],
  ): Promise<boolean> {
    // Most rivals are ruled out by that scenario alone.
    const { length } = await this.failures(settings, best.weakest, counts[best.weakest]);
    if (length >= best.failed.length) return false;
    const rival = await this.of(settings, counts);
    const gain = rival.rates[rival.weakest] - best.rates[best.weakest];
    return gain > 0 || (gain === 0 && sumOf(rival) > sumOf(best));
  }

  private async failures(
    settings: readonly Setting[],
    index: number,
    count: number,
  ): Promise<Scenario[]> {
    const played = this.tries[index].slice(0, count);
    const passes = await Promise.all(
      played.map((scenario, i) => {
        const key = [index, i, ...settings.map(({ value }) => value)].join();
        const verdict =
          this.verdicts.get(key) ??
          this.runJob({ scenario, settings, stopEarly: true }).then(
            ({ passed }) => passed === true,
          );
        this.verdicts.set(key, verdict);
        return verdict;
      }),
    );
    return played.filter((_, i) => !passes[i]);
  }
}
