import { ScanSearch } from 'lucide-react';
import { updateParts } from '../../../shared/authoring/edits/parts';
import { partIndex } from '../../../shared/project/derived';
import type { Project } from '../../../shared/project/project';
import { CONNECTION_TYPES } from '../../../shared/project/schema';
import { isEditing, WHOLE_VIEW, type Command, type Editor, type ViewState } from '../../editor';
import { countOf, rounded } from '../../ui';

const partsByFlag = partIndex(({ hidden }) => (hidden ? 'hidden' : undefined));

function hiddenIn(project: Project): string[] {
  return partsByFlag(project, 'hidden').map(({ id }) => id);
}

/** Everything that keeps a part or a link out of the picture. */
export function filtersInWords(view: ViewState, project: Project, editing: boolean): string[] {
  const { parts } = project;
  const { storey, cutHeight, isolated, linkTypes } = view;
  const height = (metres: number): string => `${rounded(metres, 1)} m`;
  const hidden = editing ? hiddenIn(project).length : 0;
  const types = CONNECTION_TYPES.filter((type) => !linkTypes.has(type));
  return [
    isolated && `Isolated: ${countOf([...isolated].filter((id) => parts.has(id)).length, 'part')}`,
    storey &&
      `One storey: ${storey[0] === -Infinity ? 'the ground' : height(storey[0])} to ${storey[1] === Infinity ? 'the top' : height(storey[1])}`,
    cutHeight !== null && `Cut away above ${height(cutHeight)}`,
    hidden > 0 && `${countOf(hidden, 'part')} hidden`,
    types.length > 0 && `${types.join(', ')} links hidden`,
  ].filter((words) => typeof words === 'string');
}

/** The selected parts, the ends of the selected links, or else the selected building. */
function isolate({ view, selection, project }: Editor): void {
  if (view.state.isolated) return view.setState({ isolated: null });
  const { parts, links, building } = selection.state;
  const ends = [...links]
    .flatMap((key) => project.links.get(key) ?? [])
    .flatMap(({ a, b }) => [a, b]);
  const chosen =
    parts.size + ends.length > 0
      ? [...parts, ...ends]
      : project.parts.filter(({ buildingId }) => buildingId === building).keys();
  const isolated = new Set(chosen);
  if (isolated.size > 0) view.setState({ isolated });
}

/** What is made during isolation is shown too, or it would vanish as it was placed. */
export function showNewParts({ document, view }: Editor): void {
  document.onProjectChange((_, changes) => {
    const { isolated } = view.state;
    const added = isolated && changes?.filter(({ table, before }) => table === 'parts' && !before);
    if (added?.length)
      view.setState({ isolated: new Set([...(isolated ?? []), ...added.map(({ key }) => key)]) });
  });
}

function showEverything(editor: Editor): void {
  editor.view.setState(({ showAllLinks }) => ({ ...WHOLE_VIEW, showAllLinks }));
  const hidden = isEditing(editor) ? hiddenIn(editor.project) : [];
  if (hidden.length > 0)
    editor.edit('Show all', (draft) => updateParts(draft, hidden, () => ({ hidden: false })));
}

export const FILTER_COMMANDS: readonly Command[] = [
  {
    id: 'view.isolate',
    label: 'Isolate the selection',
    help: 'Hides everything else until you choose it again. With no part selected, it keeps the building.',
    icon: ScanSearch,
    keys: ['I'],
    checked: (editor) => editor.view.state.isolated !== null,
    run: isolate,
  },
  {
    id: 'view.unfiltered',
    label: 'Show everything',
    help: 'Ends isolation, the storey view and the cutaway, and shows hidden parts and every type of link.',
    run: showEverything,
  },
];
