import type { Scenario } from '../../project/schema';
import type { RunJob } from '../jobs/job';
import type { Setting } from '../jobs/parameters';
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

  async of(settings: readonly Setting[], count: number): Promise<Margin> {
    const failures = await Promise.all(this.tries.map((_, i) => this.failures(settings, i, count)));
    const rates = failures.map(({ length }) => (count - length) / count);
    const weakest = rates.indexOf(Math.min(...rates));
    return { rates, weakest, failed: failures[weakest] };
  }

  /** The weakest scenario decides, and the others only settle a tie. */
  async beats(settings: readonly Setting[], best: Margin, count: number): Promise<boolean> {
    // Most rivals are ruled out by that scenario alone.
    const { length } = await this.failures(settings, best.weakest, count);
    if (length >= best.failed.length) return false;
    const rival = await this.of(settings, count);
    const gain = best.failed.length - rival.failed.length;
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
