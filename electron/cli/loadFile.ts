import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { ModelContents } from '../../shared/import/modelContents';
import { counted } from '../../shared/project/names';
import { describePath, describeProblem } from '../../shared/project/file/describeProblem';
import type { Checks } from '../../shared/project/file/fromDocument';
import { tooLarge } from '../../shared/project/file/parseText';
import { readProject } from '../../shared/project/file/open/readProject';
import { unreadable, type ReadResult } from '../../shared/project/file/readResult';
import { LIMITS } from '../../shared/project/schema/limits';
import { isError, type Problem } from '../../shared/project/problem';
import type { Project } from '../../shared/project/project';
import { withVariant } from '../../shared/project/variants';
import { readArtFile, readTextFile } from '../storage/files';
import { EXIT, type Output } from './output';

const MOST_LINES = 100;
/** The storage layer's messages name the file themselves. */
const CANNOT_READ = 'cannot-read';

export interface LoadedFile {
  readonly file: string;
  /** Null if the file has any error. */
  readonly project: Project | null;
  readonly problems: readonly Problem[];
  readonly exitCode: number;
  /** By id, those that could be read. */
  readonly models?: ReadonlyMap<string, ModelContents>;
}

type Read = ReadResult & Pick<LoadedFile, 'models'>;

/** The checks wait for the models, since they need the scenery. */
async function readWithModels(file: string, text: string, checks?: Checks): Promise<Read> {
  const first = readProject(
    text,
    checks && ((project) => (project.models.size > 0 ? [] : checks(project))),
  );
  if (!first.project?.models.size || first.problems.some(isError)) return first;
  const { loadModels } = await import('../../shared/import/edits/loadModels');
  const { project, contents, problems } = await loadModels(
    first.project,
    resolve(file),
    readArtFile,
    first.isMission,
  );
  const found = [...problems, ...(checks?.(project) ?? [])];
  // Reading it again gives each problem its line.
  return {
    ...(found.length > 0 ? readProject(text, () => found) : first),
    project,
    models: contents,
  };
}

async function read(file: string, readText: (text: string) => Read | Promise<Read>): Promise<Read> {
  let text: string;
  try {
    text = await readTextFile(file);
  } catch (error) {
    const stats = await stat(file).catch(() => null);
    if (stats && stats.size > LIMITS.fileBytes) return tooLarge();
    return unreadable({ severity: 'error', code: CANNOT_READ, message: (error as Error).message });
  }
  return readText(text);
}

function asLoaded(file: string, { project, problems, unreadable, models }: Read): LoadedFile {
  if (!problems.some(isError)) return { file, project, problems, models, exitCode: EXIT.fine };
  return { file, project: null, problems, exitCode: unreadable ? EXIT.unusable : EXIT.failed };
}

export async function loadFile(file: string, checks?: Checks): Promise<LoadedFile> {
  return asLoaded(file, await read(file, (text) => readWithModels(file, text, checks)));
}

/** With the values of one of its variants, if `--variant` names one. */
export async function loadVariant(file: string, id?: string, checks?: Checks): Promise<LoadedFile> {
  const loaded = await loadFile(file, checks);
  try {
    return { ...loaded, project: loaded.project && withVariant(loaded.project, id ?? null) };
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`, { cause: error });
  }
}

/** Without reading the models that it names. */
export async function loadFileAlone(file: string): Promise<LoadedFile> {
  return asLoaded(file, await read(file, readProject));
}

export function problemLines({ file, problems }: LoadedFile): string[] {
  const lines = problems.slice(0, MOST_LINES).map((problem) => {
    const text = problem.code === CANNOT_READ ? problem.message : describeProblem(file, problem);
    return `${problem.severity}: ${text}`;
  });
  const more = problems.length - lines.length;
  if (more > 0) lines.push(`${file}: and ${counted(more, 'more problem')}; --json lists them all`);
  return lines;
}

export function problemsJson({ problems }: LoadedFile): object[] {
  return problems.map(({ severity, code, message, path, line, column }) => ({
    severity,
    code,
    message,
    path: describePath(path ?? []),
    line: line ?? null,
    column: column ?? null,
  }));
}

export function remarkOnProblems(loaded: LoadedFile, output: Output): void {
  for (const line of problemLines(loaded)) output.remark(line);
}

/** Ends a command that takes one file, when that file has errors. */
export function refuse(loaded: LoadedFile, output: Output): number {
  const cause = loaded.exitCode === EXIT.unusable ? 'cannot be read' : 'has errors';
  output.json({ error: `${loaded.file} ${cause}`, problems: problemsJson(loaded) });
  return loaded.exitCode;
}
