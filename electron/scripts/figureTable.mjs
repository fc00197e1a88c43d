const HEADINGS = ['Figure', 'Measured', 'Baseline', 'Ratio', 'Target'];

/**
 * @param {number} value
 * @returns {string}
 */
function rounded(value) {
  if (!Number.isFinite(value)) return '–';
  const digits =
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en-US', digits);
}

/**
 * A Markdown table, aligned so that it also reads well in a terminal.
 * @param {import('../../e2e/bench/figure').Figure[]} figures
 * @returns {string}
 */
export function figureTable(figures) {
  const rows = figures.map(({ name, value, unit, baseline, target }) => [
    name,
    `${rounded(value)} ${unit}`,
    `${rounded(baseline.value)} ${unit} (${baseline.name})`,
    rounded(value / baseline.value),
    target ? `${target.text}: ${target.met ? 'met' : 'MISSED'}` : '',
  ]);
  const widths = HEADINGS.map((text, i) =>
    Math.max(text.length, ...rows.map((row) => row[i].length)),
  );
  return [HEADINGS, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`)
    .join('\n');
}
