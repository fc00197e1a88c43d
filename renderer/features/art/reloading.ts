import { reloadModel } from '../../../shared/import/edits/reloadModel';
import { terrainMisfits } from '../../../shared/import/edits/terrainMisfits';
import type { ModelSummary } from '../../../shared/import/summary';
import { fileNameOf } from '../../../shared/project/filePaths';
import { sortedById } from '../../../shared/project/ids';
import { modelFile, routeToModel } from '../../../shared/project/modelPaths';
import type { Project } from '../../../shared/project/project';
import type { Model } from '../../../shared/project/schema';
import { MODEL_EXTENSIONS } from '../../../shared/project/schema/extensions';
import { Cancelled } from '../../../shared/workers/workerClient';
import { isEditing, perEditor, type Editor } from '../../editor';
import { artKey, fileOfModel } from '../../viewport';
import { chooseFile } from '../files';
import { forgetAllBut, libraryState, readArt, stampsOf, type Reading } from './library';

/** Polling works on network drives and through renames, where file events do not. */
const POLL_MILLISECONDS = 2000;
const KEPT = 'Links, health and scenarios are kept, and Undo brings back the old shapes.';
const UNMOVED = 'No part has been moved.';

const watchOf = perEditor(() => ({
  queue: Promise.resolve(),
  /** The readings that have been taken in. If that is undone, it is not done again unasked. */
  taken: new WeakSet<Reading>(),
}));

export function readingOf(editor: Editor, model: Model): Reading | undefined {
  return libraryState(editor).state.readings.get(artKey(fileOfModel(editor, model), model.as));
}

function report(editor: Editor, name: string, misfits: string[], remark: string): void {
  if (misfits.length > 0 && !editor.dialogs.isOpen)
    void editor.dialogs.showErrors(`${name} has changed`, misfits, remark);
  else editor.notify([`Reloaded ${name}.`, ...misfits].join(' '));
}

/** One undo step. `path` is where the model now is. */
function takeIn(editor: Editor, { id }: Model, summary: ModelSummary, path: string): void {
  const name = fileNameOf(path);
  const misfits = editor.edit(`Reload ${name}`, (draft) => {
    draft.update('models', id, { path });
    return reloadModel(draft, id, summary);
  });
  if (misfits) report(editor, name, misfits, KEPT);
}

/** No undo step, since the project holds nothing of the old scenery. */
function takeInScenery(
  editor: Editor,
  model: Model,
  { triangles }: ModelSummary,
  isNews: boolean,
): void {
  const before = editor.project;
  editor.document.amend((draft) => draft.update('models', model.id, { triangles }));
  const misfits = model.triangles ? terrainMisfits(before, editor.project) : [];
  if (isNews || misfits.length > 0) report(editor, fileNameOf(model.path), misfits, UNMOVED);
}

/** Reads the model afresh, from another file if one is given. */
export async function reload(
  editor: Editor,
  model: Model,
  file = fileOfModel(editor, model),
): Promise<void> {
  const reading = await readArt(editor, { file, as: model.as });
  if (!reading.summary) throw new Error(`${fileNameOf(file)}: ${reading.failure}`);
  watchOf(editor).taken.add(reading);
  takeIn(editor, model, reading.summary, routeToModel(file, editor.document.state.path));
}

export async function locate(editor: Editor, model: Model): Promise<void> {
  const title = `Locate ${fileNameOf(model.path)}`;
  const file = await chooseFile(editor, { mode: 'open', title, extensions: MODEL_EXTENSIONS });
  if (file !== null) await reload(editor, model, file);
}

async function hasChanged(editor: Editor, { stamps }: Reading): Promise<boolean> {
  const now = await stampsOf(editor, [...stamps.keys()]);
  return now !== null && [...stamps.values()].some((stamp, i) => stamp !== now[i]);
}

async function checkModel(editor: Editor, id: string): Promise<void> {
  const asked = editor.project.models.get(id);
  if (!asked) return;
  const [file, known] = [fileOfModel(editor, asked), readingOf(editor, asked)];
  const isCurrent = known && !(await hasChanged(editor, known));
  const reading = isCurrent
    ? known
    : await readArt(editor, { file, as: asked.as, stamp: asked.stamp });
  const [model, { summary }, { taken }] = [editor.project.models.get(id), reading, watchOf(editor)];
  if (
    !model ||
    model !== asked ||
    !summary ||
    !isEditing(editor) ||
    editor.document.state.inTransaction
  )
    return;
  if (model.as === 'scenery') {
    if (model.triangles !== summary.triangles)
      takeInScenery(editor, model, summary, known !== undefined && !isCurrent);
  } else if (summary.stamp !== model.stamp && !taken.has(reading)) {
    taken.add(reading);
    takeIn(editor, model, summary, model.path);
  }
}

/** Reads each model that is new or has changed on disk, and takes in its geometry. */
function checkModels(editor: Editor): Promise<void> {
  const watch = watchOf(editor);
  watch.queue = watch.queue
    .then(async () => {
      for (const { id } of sortedById(editor.project.models.values())) await checkModel(editor, id);
    })
    .catch((error: unknown) => void (error instanceof Cancelled || editor.notifyError(error)));
  return watch.queue;
}

/** A run needs the scenery's triangles from its first tick, so they are read before the project opens. */
export async function withScenery(
  editor: Editor,
  project: Project,
  path: string | null,
): Promise<Project> {
  let { models } = project;
  for (const model of project.models.values()) {
    if (model.as !== 'scenery') continue;
    const { summary } = await readArt(editor, { file: modelFile(model, path), as: model.as });
    if (summary) models = models.set(model.id, { ...model, triangles: summary.triangles });
  }
  return { ...project, models };
}

export function followModels(editor: Editor): void {
  editor.document.onProjectChange((project, changes) => {
    if (!changes) {
      const scenery = project.models.valueSeq().filter(({ as }) => as === 'scenery');
      forgetAllBut(
        editor,
        new Set(scenery.map((model) => artKey(fileOfModel(editor, model), model.as))),
      );
    }
    if (!changes || changes.some(({ table }) => table === 'models')) void checkModels(editor);
  });
}

export function pollModels(editor: Editor): void {
  const poll = (): void => void checkModels(editor).then(() => setTimeout(poll, POLL_MILLISECONDS));
  poll();
}
