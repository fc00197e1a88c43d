import { describePath } from '../../../shared/project/file/describeProblem';
import { readProject } from '../../../shared/project/file/open/readProject';
import { rewriteProject } from '../../../shared/project/file/rewrite/rewriteProject';
import { mergeProjects } from '../../../shared/project/merge';
import { isError } from '../../../shared/project/problem';
import { emptyProject } from '../../../shared/project/project';
import { readTextFile, writeTextLike } from '../../storage/files';
import { loadFileAlone, refuse, remarkOnProblems } from '../loadFile';
import { EXIT, type Output } from '../output';
import { uninterrupted } from '../outputFiles';

type Side = 'base' | 'ours' | 'theirs';

export async function merge(files: Record<Side, string>, output: Output): Promise<number> {
  const projects = [];
  for (const file of [files.base, files.ours, files.theirs]) {
    // Git gives an empty base for a file that both branches added.
    const isEmptyBase = file === files.base && (await readTextFile(file)) === '';
    const loaded = isEmptyBase ? null : await loadFileAlone(file);
    if (loaded && !loaded.project) {
      remarkOnProblems(loaded, output);
      return refuse(loaded, output);
    }
    projects.push(loaded?.project ?? emptyProject());
  }
  const [base, ours, theirs] = projects;
  const oursText = await readTextFile(files.ours);
  if (readProject(oursText).isMission) {
    throw new Error(`${files.ours} is a mission: merge its project, and export it again`);
  }
  const { project, conflicts } = mergeProjects(base, ours, theirs);
  const text = rewriteProject({ text: oursText, project: ours }, project);
  await uninterrupted(() => writeTextLike(files.ours, text));

  const places = conflicts.map(describePath);
  const errors = readProject(text)
    .problems.filter(isError)
    .map(({ message }) => message);
  for (const place of places) output.remark(`conflict: both sides changed ${place}; ours is kept`);
  for (const message of errors) output.remark(`error: after merging: ${message}`);
  output.json({ conflicts: places, errors });
  return places.length + errors.length > 0 ? EXIT.failed : EXIT.fine;
}
