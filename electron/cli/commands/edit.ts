import { existsSync } from 'node:fs';
import { likelyName } from '../../../shared/project/names';
import { openEditor } from '../../launch/openEditor';

interface EditOptions {
  readonly browser?: boolean;
  readonly open: boolean;
}

/** As the default command, this also receives every mistyped one. */
export async function edit(
  args: readonly string[],
  { browser = false, open }: EditOptions,
  commandNames: readonly string[],
): Promise<number> {
  const file = args.at(0);
  if (file !== undefined && /^[a-z]+$/i.test(file) && !existsSync(file)) {
    const likely = likelyName(file, commandNames);
    const hint = likely
      ? `did you mean "${likely}"?`
      : `the commands are ${commandNames.join(', ')}`;
    throw new Error(`"${file}" is neither a command nor a file; ${hint}`);
  }
  if (args.length > 1) throw new Error(`the editor opens one file, but got ${args.length}`);
  return openEditor({ file, browser, open });
}
