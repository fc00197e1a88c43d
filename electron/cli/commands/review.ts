import { basename } from 'node:path';
import { MOST_TRIES } from '../../../shared/playtest/margin/margin';
import { grouped } from '../../../shared/project/names';
import { namedFor } from '../../../shared/project/projectName';
import { variantDraft, variantName } from '../../../shared/project/variants';
import { findingsOf, USUAL_REVIEW_TRIES, type Findings } from '../../../shared/review/findings';
import { reviewPage } from '../../../shared/review/reviewPage';
import { loadFile, loadVariant, refuse, remarkOnProblems, type LoadedFile } from '../loadFile';
import { EXIT, type Output } from '../output';
import { checkOutput, writeReport } from '../outputFiles';
import { REVIEW } from '../outputKinds';
import { chosenScenarios } from '../scenarioOptions';
import { withWorkers } from '../workerPool';

interface ReviewOptions {
  readonly out: string;
  readonly variant?: string;
  readonly besideFile?: string;
  readonly besideVariant?: string;
  readonly scenario?: readonly string[];
  readonly tries?: number;
  readonly weakPoints: boolean;
}

/** In the variant of that id, or in its base if it has none. */
function inVariant(loaded: LoadedFile, id: string | undefined): LoadedFile {
  return { ...loaded, project: loaded.project && variantDraft(loaded.project, id ?? null).project };
}

export async function review(
  file: string,
  options: ReviewOptions,
  output: Output,
): Promise<number> {
  const {
    out,
    variant,
    besideFile,
    besideVariant,
    tries = USUAL_REVIEW_TRIES,
    weakPoints,
  } = options;
  if (tries < 0 || tries > MOST_TRIES)
    throw new Error(`--tries must be from 0 to ${grouped(MOST_TRIES)}.`);
  checkOutput('--out', out, REVIEW, [file, besideFile ?? file]);
  const files = [await loadVariant(file, variant)];
  if (besideVariant !== undefined) files.push(await loadVariant(besideFile ?? file, besideVariant));
  else if (besideFile !== undefined) files.push(inVariant(await loadFile(besideFile), variant));
  for (const loaded of besideFile === undefined ? files.slice(0, 1) : files)
    remarkOnProblems(loaded, output);
  const broken = files.find(({ project }) => !project);
  if (broken) return refuse(broken, output);

  const versions: Findings[] = [];
  for (const { file: path, project } of files) {
    if (!project) continue;
    if (versions.length === 0) chosenScenarios(path, project, options.scenario);
    const label =
      besideFile === undefined
        ? variantName(project)
        : `${basename(path)}, ${variantName(project)}`;
    const spec = { scenarios: options.scenario, tries, weakPoints };
    const finding = withWorkers({ file: path, project }, output, (runJob) =>
      findingsOf(label, namedFor(project, path), spec, runJob),
    );
    versions.push(await finding);
  }
  const failure = await writeReport(out, () => reviewPage(versions, [], tries), output);
  if (!failure) output.line(`Wrote ${out}.`);
  output.json(failure ?? { out });
  return failure ? EXIT.unusable : EXIT.fine;
}
