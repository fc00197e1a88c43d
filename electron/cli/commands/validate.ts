import { findProblems } from '../../../shared/authoring/checks/findProblems';
import { counted } from '../../../shared/project/names';
import { isError } from '../../../shared/project/problem';
import { loadFile, problemLines, problemsJson, type LoadedFile } from '../loadFile';
import { EXIT, type Output } from '../output';
import { expandWildcards } from '../paths';

function summary({ problems }: LoadedFile): string {
  if (problems.length === 0) return 'no problems';
  const errors = problems.filter(isError).length;
  return `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
}

export async function validate(patterns: readonly string[], output: Output): Promise<number> {
  let exitCode: number = EXIT.fine;
  const files: object[] = [];
  for (const file of expandWildcards(patterns)) {
    const loaded = await loadFile(file, findProblems);
    exitCode = Math.max(exitCode, loaded.exitCode);
    files.push({ file, valid: loaded.project !== null, problems: problemsJson(loaded) });
    for (const line of problemLines(loaded)) output.line(line);
    if (loaded.exitCode !== EXIT.unusable) output.line(`${file}: ${summary(loaded)}`);
  }
  output.json({ valid: exitCode === EXIT.fine, files });
  return exitCode;
}
