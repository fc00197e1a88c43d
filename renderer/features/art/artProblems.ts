import { deleteParts } from '../../../shared/authoring/edits/parts';
import { missingModel } from '../../../shared/import/modelProblems';
import { sortedById } from '../../../shared/project/ids';
import { quote } from '../../../shared/project/names';
import type { Model } from '../../../shared/project/schema';
import type { Editor, ListedProblem } from '../../editor';
import { countOf } from '../../ui';
import { artOfModel } from '../../viewport';
import { locate, readingOf, reload } from './reloading';

function lostMeshes(editor: Editor, model: Model): ListedProblem[] {
  const { modules, parts } = editor.project;
  const art = artOfModel(editor, model);
  const lost = modules.filter(
    (module) => module.model === model.id && art?.surfaces.has(module.node) === false,
  );
  return sortedById(lost.values()).flatMap((module): ListedProblem[] => {
    const ids = [...parts.filter((part) => part.module === module.id).keys()].sort();
    const run = (): void => editor.edit('Delete parts', (draft) => deleteParts(draft, ids));
    const message = `The mesh ${quote(module.node)} is no longer in ${model.path}, and is used by ${countOf(ids.length, 'part')}.`;
    const subject = { kind: 'parts', ids } as const;
    return ids.length > 0
      ? [
          {
            severity: 'warning',
            /** Parts use a mesh that is no longer in its model. */
            code: 'missing-mesh',
            message,
            subject,
            fix: { label: 'Delete them', run },
          },
        ]
      : [];
  });
}

export function artProblems(editor: Editor): ListedProblem[] {
  return sortedById(editor.project.models.values()).flatMap((model): ListedProblem[] => {
    const fix = (label: string, work: typeof locate): ListedProblem['fix'] => ({
      label,
      run: () => void work(editor, model).catch(editor.notifyError),
    });
    const reading = readingOf(editor, model);
    if (!reading) return [];
    if (reading.failure !== null)
      return [{ ...missingModel(model, reading.failure), fix: fix('Locate…', locate) }];
    const about = { severity: 'warning', subject: { kind: 'models', id: model.id } } as const;
    const isBehind =
      model.as !== 'scenery' && reading.summary !== null && reading.summary.stamp !== model.stamp;
    const message = `The model ${model.path} has changed, and its parts still have their old shapes.`;
    return [
      ...reading.faults.map((fault) => ({
        ...about,
        code: 'missing-texture',
        message: `${model.path}: ${fault}`,
      })),
      ...(isBehind
        ? [{ ...about, code: 'changed-model', message, fix: fix('Reload', reload) }]
        : lostMeshes(editor, model)),
    ];
  });
}
