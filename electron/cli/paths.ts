import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { PROJECT_EXTENSION } from '../../shared/project/schema/extensions';

function matchesOf(pattern: string): string[] {
  const name = basename(pattern);
  if (!/[*?]/.test(name) || existsSync(pattern)) return [];
  const source = name
    .replace(/[.+^${}()|[\]\\]/g, '\\$&')
    .replace(/\?/g, '.')
    .replace(/\*+/g, '.*');
  const wanted = new RegExp(`^${source}$`, 'i');
  const folder = dirname(pattern);
  try {
    const names = readdirSync(folder).filter((entry) => wanted.test(entry) && entry[0] !== '.');
    return names.sort().map((entry) => join(folder, entry));
  } catch {
    return [];
  }
}

/** Expands `*` and `?` in file names, as Windows shells do not. What matches nothing stays. */
export function expandWildcards(patterns: readonly string[]): string[] {
  return patterns.flatMap((pattern) => {
    const matches = matchesOf(pattern);
    return matches.length > 0 ? matches : [pattern];
  });
}

/** The same through any link or spelling of the path; null if there is no such file. */
function identityOf(path: string): string | null {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return null;
  }
}

/** Throws if writing to `out` would replace one of the inputs, or any other project. */
export function protectInputs(option: string, out: string, inputs: readonly string[]): void {
  const identity = identityOf(out);
  if (identity === null) return;
  const input = inputs.find((path) => identityOf(path) === identity);
  if (input !== undefined) {
    throw new Error(`${option} ${out} would overwrite the input ${input}; name another file`);
  }
  if (out.toLowerCase().endsWith(PROJECT_EXTENSION)) {
    throw new Error(`${option} ${out} would overwrite a project; name another file`);
  }
}
