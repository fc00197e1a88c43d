import { displayName } from '../../project/project';
import { marginOf, passesIn } from './results';
import type { Sweep } from './sweep';

/** A spreadsheet would read text that starts like this as a formula. */
const FORMULA_START = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;
/** Without it, Excel misreads any letter outside ASCII. */
const BYTE_ORDER_MARK = '\uFEFF';

function field(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = FORMULA_START.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A row for each cell: its values, its passes and runs, and how many seeds passed each scenario. */
export function sweepCsv({ axes, grid }: Sweep): string {
  const cells = grid.flat();
  const names = new Map(
    cells[0].trials.map(({ scenario }) => [scenario.id, displayName(scenario)]),
  );
  const margins = cells[0].tries.length > 0 ? ['passRate'] : [];
  const header = [...axes.map(({ path }) => path), 'passed', 'runs', ...names.values(), ...margins];
  const rows = cells.map((cell) => [
    ...cell.settings.map(({ value }) => value),
    passesIn(cell),
    cell.trials.filter(({ passed }) => passed !== null).length,
    ...[...names.keys()].map(
      (id) => cell.trials.filter(({ scenario, passed }) => passed && scenario.id === id).length,
    ),
    ...margins.map(() => marginOf(cell) ?? ''),
  ]);
  const text = [header, ...rows].map((row) => `${row.map(field).join(',')}\r\n`).join('');
  return /\P{ASCII}/u.test(text) ? BYTE_ORDER_MARK + text : text;
}
