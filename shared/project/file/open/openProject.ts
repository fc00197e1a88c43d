import { isError, type Problem } from '../../problem';
import type { Project } from '../../project';
import type { Repair } from '../../schema';
import { describePath } from '../describeProblem';
import { projectFromDocument } from '../fromDocument';
import { migrated, PROJECT_MIGRATIONS } from '../migrations';
import { parseText } from '../parseText';
import { readProject, type ReadResult } from './readProject';
import { Mender, originalText } from './mendDocument';

/** Taking out a field can fault its record, and that its list, but no chain is longer than this. */
const MOST_ROUNDS = 8;
/** Text and comments, which are passed over, or a number that JSON lacks but other tools write. */
const NOT_A_NUMBER = /"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[^]*?\*\/|[-+]?\b(nan|inf|infinity)\b/gi;
const TOO_LARGE = '1e999';

function renamings(problems: readonly Problem[]): Repair[] {
  return problems
    .filter(({ code }) => code === 'duplicate-id')
    .map(({ path = [], message, subject }) => ({
      place: describePath(path),
      cause: message,
      remedy: 'Check that whatever names it means the right one',
      ...(subject?.kind === 'parts' && { part: subject.ids[0] }),
    }));
}

function withRepairs(project: Project, repairs: readonly Repair[]): Project {
  return repairs.length === 0 ? project : { ...project, repairs: [...project.repairs, ...repairs] };
}

function salvage(text: string): Project | null {
  const parsed = parseText(
    text.replace(NOT_A_NUMBER, (match, word?: string) => (word ? TOO_LARGE : match)),
  );
  if (!('document' in parsed)) return null;
  const document = migrated(parsed.document, PROJECT_MIGRATIONS);
  const mender = new Mender(document);
  const overwritten = parsed.overwritten.map(({ path, value }) => ({
    place: describePath(path),
    cause: 'this key is given twice',
    remedy: 'The later value is used',
    original: originalText(value),
  }));
  // The parser also finds impossible numbers in fields that no schema looks at.
  mender.mend(parsed.problems.filter(({ code }) => code === 'schema'));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { project, problems } = projectFromDocument(document);
    if (project)
      return withRepairs(project, [...overwritten, ...mender.repairs, ...renamings(problems)]);
    const errors = problems.filter(isError);
    const canMend = errors.every(({ code, path }) => code === 'schema' && path?.[0] !== 'version');
    if (!canMend || !mender.mend(errors)) return null;
  }
  return null;
}

/**
 * Reads a file for the editor. Where a project has bad values but is otherwise sound, it opens with
 * them set aside in its `repairs`. `problems` are always those of the file as it stands.
 */
export function openProject(fileText: string): ReadResult {
  const text = fileText.replace(/^\uFEFF+/, '');
  const read = readProject(text);
  if (read.project)
    return { ...read, project: withRepairs(read.project, renamings(read.problems)) };
  const project = read.isMission ? null : salvage(text);
  return project ? { ...read, project, unreadable: false } : read;
}
