import type { Check } from '../../shared/playtest/expectations';
import type { LoadedFile } from './loadFile';

export interface ScenarioResult {
  readonly id: string;
  readonly passed: boolean;
  readonly hash: string;
  readonly checks: readonly Check[];
  readonly fireDetailReducedAt: number | null;
  /** With `--tries`: the share that passed. */
  readonly passRate?: number;
  /** Wall-clock time. */
  readonly seconds: number;
}

export interface FileResult {
  readonly loaded: LoadedFile;
  readonly scenarios: readonly ScenarioResult[];
}

export function failureLines({ checks }: ScenarioResult): string[] {
  return checks
    .filter(({ passed }) => !passed)
    .map(({ subject, check, at, expected, actual }) => {
      const when = at === null ? 'at the end' : `at ${at} s`;
      return `${subject} ${check} ${when}: expected ${expected}, but got ${actual}`;
    });
}
