import { Merge } from 'lucide-react';
import { mergeBuildings } from '../../../shared/authoring/arranging/mergeBuildings';
import { nameIn } from '../../../shared/project/project';
import { isEditing, type Command, type Editor } from '../../editor';

/** The first keeps its name and its values. */
export function mergeInto(editor: Editor, into: string, others: readonly string[]): void {
  const name = nameIn(editor.project, 'buildings', into);
  editor.edit(`Merge into ${name}`, (draft) => mergeBuildings(draft, others, into));
  editor.selection.selectBuilding(into);
  editor.notify(
    `Merged into ${name}, whose total health is now ${editor.project.buildings.get(into)?.totalHealth}.`,
  );
}

function selectedBuildings({ selection }: Editor): string[] {
  return [...new Set(selection.selectedParts().map(({ buildingId }) => buildingId))];
}

export const MERGE_COMMAND: Command = {
  id: 'build.merge',
  label: 'Merge buildings',
  help: 'Select a part of each. They become the first one, and are linked where they touch. Total health grows to match, and objectives and scenarios follow.',
  icon: Merge,
  enabled: (editor) => isEditing(editor) && editor.selection.state.parts.size > 1,
  run(editor) {
    const [into, ...others] = selectedBuildings(editor);
    if (others.length > 0) mergeInto(editor, into, others);
    else editor.notify('The selected parts are in one building. Select a part of each of two.');
  },
};
