import { fileNameOf } from '../../../shared/project/filePaths';
import { namedFor } from '../../../shared/project/projectName';
import { MISSION_EXTENSION, PROJECT_EXTENSION } from '../../../shared/project/schema/extensions';
import { variantDraft, variantName, withVariant } from '../../../shared/project/variants';
import { findingsOf, type Findings } from '../../../shared/review/findings';
import { reviewPage } from '../../../shared/review/reviewPage';
import { hookFor, projectState, type Editor } from '../../editor';
import { chooseFile, chooseOutput, outputName, readFrom, required } from '../files';
import { backgroundTask } from '../playtest';
import type { Beside, ReviewRequest } from './ReviewDialog';
import { stillsOf } from './stills';

type Version = Pick<Findings, 'label' | 'project'> & { readonly path: string | null };

/** How many runs have ended; null while no review is being made. */
export const reviewState = projectState<{ runs: number | null }>({ runs: null });
export const useReview = hookFor(reviewState);

const taskOf = backgroundTask(() => undefined);

/** None for nothing; null if the designer cancelled, or has been told why it cannot be read. */
async function otherVersions(editor: Editor, beside: Beside): Promise<Version[] | null> {
  const { base, path, project } = editor.document.state;
  if (beside.kind === 'nothing') return [];
  if (beside.kind === 'variant')
    return [{ label: beside.label, project: withVariant(base, beside.id), path }];
  const { storage } = editor.host;
  const extensions = [PROJECT_EXTENSION, MISSION_EXTENSION];
  const source =
    beside.kind === 'backup'
      ? path
      : await chooseFile(editor, { mode: 'open', title: 'Compare with', extensions });
  if (source === null) return null;
  const file = await readFrom(
    editor,
    beside.kind === 'backup' ? storage.readBackup(source, beside.id) : storage.readFile(source),
  );
  if (!file) return null;
  // The same variant as it was then, if there was one.
  const earlier = variantDraft(file.project, project.appliedVariant).project;
  return [
    {
      label: `${variantName(earlier)}: ${beside.kind === 'backup' ? beside.label : file.name}`,
      project: earlier,
      path: file.path ?? path,
    },
  ];
}

export async function makeReview(
  editor: Editor,
  { beside, ...spec }: ReviewRequest,
): Promise<void> {
  const project = namedFor(editor.project, editor.document.state.path);
  const others = await otherVersions(editor, beside);
  const target =
    others &&
    (await chooseOutput(
      editor,
      'Export a review page',
      ['.html'],
      `${outputName(editor)}-review.html`,
    ));
  if (!others || target === null) return;
  // Of what a variant can change, only a material shows.
  const unlike = others.find(
    ({ project: { parts } }) =>
      beside.kind !== 'variant' ||
      parts.some(({ material }, id) => material !== project.parts.get(id)?.material),
  );
  const stills = await stillsOf(editor, unlike);
  const store = reviewState(editor);
  const versions: Findings[] = [];
  store.setState({ runs: 0 });
  for (const [i, version] of [{ label: variantName(project), project }, ...others].entries()) {
    await taskOf(editor).start(version.project, async (runJob) => {
      const found = await findingsOf(version.label, version.project, spec, async (job) => {
        const result = await runJob(job);
        store.setState(({ runs }) => ({ runs: (runs ?? 0) + 1 }));
        return result;
      });
      versions.push(found);
    });
    // It was cancelled, or the designer has been told why it failed.
    if (versions.length === i) return store.setState({ runs: null });
  }
  store.setState({ runs: null });
  const path = await required(
    editor.host.storage.writeFile(target, reviewPage(versions, stills, spec.tries)),
  );
  editor.notify(`Exported ${fileNameOf(path)}.`);
}

export function cancelReview(editor: Editor): void {
  taskOf(editor).cancel();
}
