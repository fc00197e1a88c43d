import type { JsonPath, Problem } from '../problem';
import { quote } from '../names';

/** Such as `buildings[0].parts[2].size`, or `materials["old oak"]`. */
export function describePath(path: JsonPath): string {
  const steps = path.map((step, index) => {
    if (typeof step === 'number') return `[${step}]`;
    if (!/^[\p{L}_][\p{L}\d_-]{0,79}$/u.test(step)) return `[${quote(step)}]`;
    return index === 0 ? step : `.${step}`;
  });
  return steps.join('');
}

/** `FILE:LINE:COL: path: cause`, leaving out what the problem does not have. */
export function describeProblem(fileName: string, problem: Problem): string {
  const { line, column = 1, path = [], message } = problem;
  const place = line === undefined ? fileName : `${fileName}:${line}:${column}`;
  return [place, describePath(path), message].filter((piece) => piece !== '').join(': ');
}
