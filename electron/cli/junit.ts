import { fireDetailLines } from '../../shared/playtest/jobs/fireDetail';
import { problemLines } from './loadFile';
import { failureLines, type FileResult } from './testResults';

/** XML 1.0 cannot hold these, even escaped. */
const NOT_XML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

function escaped(text: string): string {
  return text
    .replace(NOT_XML, '\uFFFD')
    .replace(/[<>&"'\t\n\r]/g, (special) => `&#${special.charCodeAt(0)};`);
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(String(value))}"`)
    .join('');
}

interface TestCase {
  readonly name: string;
  readonly seconds: number;
  readonly outcome: 'passed' | 'failure' | 'error';
  readonly lines: readonly string[];
  readonly notes?: readonly string[];
}

function casesOf({ loaded, scenarios }: FileResult): TestCase[] {
  if (!loaded.project) {
    return [
      { name: 'reading the file', seconds: 0, outcome: 'error', lines: problemLines(loaded) },
    ];
  }
  return scenarios.map((scenario) => ({
    name: scenario.id,
    seconds: scenario.seconds,
    outcome: scenario.passed ? 'passed' : 'failure',
    lines: failureLines(scenario),
    notes: fireDetailLines(scenario.fireDetailReducedAt),
  }));
}

function totals(cases: readonly TestCase[]): Record<string, string | number> {
  return {
    tests: cases.length,
    failures: cases.filter(({ outcome }) => outcome === 'failure').length,
    errors: cases.filter(({ outcome }) => outcome === 'error').length,
    time: cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  };
}

function caseLines(classname: string, testCase: TestCase): string[] {
  const { name, seconds, outcome, lines, notes = [] } = testCase;
  const start = `    <testcase${attributes({ name, classname, time: seconds.toFixed(3) })}`;
  const details = notes.map((note) => `<system-out>${escaped(note)}</system-out>`);
  if (outcome !== 'passed') {
    const message = attributes({ message: lines.at(0) ?? outcome });
    details.unshift(`<${outcome}${message}>${lines.map(escaped).join('\n')}</${outcome}>`);
  }
  if (details.length === 0) return [`${start}/>`];
  return [`${start}>`, ...details.map((detail) => `      ${detail}`), '    </testcase>'];
}

/** One suite a file and one case a scenario. A file that cannot run is one case with an error. */
export function junitXml(results: readonly FileResult[]): string {
  const suites = results.map((result) => ({ file: result.loaded.file, cases: casesOf(result) }));
  const everyCase = suites.flatMap(({ cases }) => cases);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: 'matchwood', ...totals(everyCase) })}>`,
    ...suites.flatMap(({ file, cases }) => [
      `  <testsuite${attributes({ name: file, ...totals(cases) })}>`,
      ...cases.flatMap((testCase) => caseLines(file, testCase)),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}
