import { z } from 'zod';
import { importModel, type Imported } from '../../../shared/import/edits/importModel';
import type { ReadBytes } from '../../../shared/import/gltf/readGltf';
import { unionOf } from '../../../shared/geometry/bounds';
import { boundsOf } from '../../../shared/geometry/solid';
import { partsOf } from '../../../shared/project/derived';
import type { Draft } from '../../../shared/project/edit';
import { fileNameOf } from '../../../shared/project/filePaths';
import { routeToModel } from '../../../shared/project/modelPaths';
import type { Project } from '../../../shared/project/project';
import { modelScale, type ModelUse } from '../../../shared/project/schema';
import { MODEL_EXTENSIONS } from '../../../shared/project/schema/extensions';
import { choice, described } from '../../../shared/project/schema/fields';
import { terrainOf } from '../../../shared/project/terrain';
import { framing, type Editor } from '../../editor';
import { countOf, messageOf } from '../../ui';
import { chooseFile } from '../files';
import { propose, proposedOptions, proposedProject, type Proposal } from '../proposals';
import { readArt, type Reading } from './library';

const GUESS = 'as guessed';

type Options = {
  as: Exclude<ModelUse, 'debris'>;
  scale: number;
  madeOf: string;
  ground: boolean;
  lower: boolean;
};

function optionsSchema({ materials }: Project): Proposal<Options>['schema'] {
  return z.object({
    as: described(choice(['building', 'kit', 'scenery']), {
      title: 'Import as',
      description:
        'A building is parts, linked and anchored. A kit is an entry for each mesh. Scenery never moves, breaks or burns.',
    }),
    scale: modelScale,
    madeOf: described(choice([GUESS, ...[...materials.keys()].sort()]), {
      title: 'Material',
      description: 'For every mesh. The guess is from the names of each mesh and its materials.',
    }),
    ground: described(z.boolean(), {
      title: 'Flat ground',
      description: 'Turn it off to uncover scenery that lies below height 0, such as a gulch.',
    }),
    lower: described(z.boolean(), {
      title: 'Lower onto the ground',
      description: 'For a building that is modelled in mid-air, where nothing would anchor it.',
    }),
  });
}

/** Files that are not yet where the project will name them. */
export interface Source {
  readonly read?: ReadBytes;
  /** Runs once the import is accepted. */
  readonly keep?: () => Promise<void>;
}

async function readAll(
  editor: Editor,
  files: readonly string[],
  as: ModelUse | undefined,
  { read }: Source,
): Promise<Reading[]> {
  editor.notify(`Reading ${files.map(fileNameOf).join(', ')}…`);
  const readings: Reading[] = [];
  for (const file of files) readings.push(await readArt(editor, { file, as }, read));
  return readings;
}

function importAll(
  editor: Editor,
  draft: Draft,
  files: readonly string[],
  readings: readonly Reading[],
  options: Omit<Parameters<typeof importModel>[2], 'path'>,
): Imported[] {
  return files.map((file, i) => {
    const { summary, failure, faults } = readings[i];
    try {
      if (!summary) throw new Error(failure ?? '');
      const imported = importModel(draft, summary, {
        ...options,
        path: routeToModel(file, editor.document.state.path),
      });
      const notes = [...new Set([...imported.notes, ...faults])];
      return {
        ...imported,
        notes: files.length > 1 ? notes.map((note) => `${fileNameOf(file)}: ${note}`) : notes,
      };
    } catch (cause) {
      throw new Error(`${fileNameOf(file)}: ${messageOf(cause)}`, { cause });
    }
  });
}

function showImported(editor: Editor, as: ModelUse, id: string): void {
  const project = proposedProject(editor);
  const bounds =
    as === 'scenery' ? terrainOf(project).sceneryBounds : partsOf(project, id).map(boundsOf);
  const modules = project.modules.filter((_, key) => !editor.project.modules.has(key));
  if (as === 'kit' && modules.size > 0) {
    const widest = modules.reduce((most, { size }) => Math.max(most, ...size), 0);
    editor.camera.setState({ distance: 2.5 * widest * Math.sqrt(modules.size) });
  }
  if (bounds.length > 0) editor.camera.setState((camera) => framing(camera, unionOf(bounds)));
}

/** Shows the models in the viewport with their options. `files` are full paths. */
export async function offerImport(
  editor: Editor,
  files: readonly string[],
  source: Source = {},
): Promise<void> {
  const first = await readAll(editor, files, files.length > 1 ? 'kit' : undefined, source);
  const failures = first.flatMap(({ failure }, i) =>
    failure === null ? [] : `${fileNameOf(files[i])}: ${failure}`,
  );
  if (failures.length > 0) return editor.dialogs.showErrors('Nothing was imported', failures);
  const isScenery = (as: ModelUse): boolean => as === 'scenery';
  const readings = new Map([[isScenery(first[0].as), first]]);
  const title = `Import ${files.length > 1 ? countOf(files.length, 'model') : fileNameOf(files[0])}`;
  let imported: Imported[] = [];

  async function readAs(as: ModelUse): Promise<void> {
    readings.set(isScenery(as), []);
    readings.set(isScenery(as), await readAll(editor, files, as, source));
    const options = proposedOptions<Options>(editor, title);
    if (options) propose(editor, { ...proposal, options });
  }

  const proposal: Proposal<Options> = {
    title,
    verb: 'Import',
    schema: optionsSchema(editor.project),
    options: {
      as: first[0].as as Options['as'],
      scale: 1,
      madeOf: GUESS,
      ground: editor.project.settings.ground,
      lower: false,
    },
    make(draft, { as, scale, madeOf, ground, lower }) {
      const known = readings.get(isScenery(as));
      if (!known) readAs(as).catch(editor.notifyError);
      if (!known?.length) throw new Error('Reading it…');
      draft.set('settings', { ...draft.project.settings, ground });
      imported = importAll(editor, draft, files, known, {
        as,
        scale,
        lower,
        material: madeOf === GUESS ? undefined : madeOf,
      });
    },
    notes: () => imported.flatMap(({ notes }) => notes),
    accepted(_, { as }) {
      source.keep?.().catch(editor.notifyError);
      if (as === 'building') editor.selection.selectBuilding(imported[0].id);
      if (as !== 'kit') return;
      editor.showPanel('kit');
      editor.notify('The modules are at the top of the Kit panel.');
    },
  };
  propose(editor, proposal);
  if (imported.length > 0) showImported(editor, first[0].as, imported[0].id);
}

function chooseModel(editor: Editor, title: string): Promise<string | null> {
  return chooseFile(editor, { mode: 'open', title, extensions: MODEL_EXTENSIONS });
}

export async function importChosen(editor: Editor): Promise<void> {
  const file = await chooseModel(editor, 'Import a model');
  if (file !== null) await offerImport(editor, [file]);
}

/** Each mesh becomes one of the config's shapes. */
export async function importDebris(editor: Editor, configId: string): Promise<void> {
  const file = await chooseModel(editor, 'Import debris shapes');
  if (file === null) return;
  const readings = await readAll(editor, [file], 'debris', {});
  const imported = editor.edit('Import debris shapes', (draft) =>
    importAll(editor, draft, [file], readings, { as: 'debris', id: configId }),
  );
  if (imported) editor.notify([`Imported ${fileNameOf(file)}.`, ...imported[0].notes].join(' '));
}
