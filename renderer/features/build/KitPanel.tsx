import { memo, type ReactElement } from 'react';
import { KIT, type DrawMode, type KitEntry } from '../../../shared/authoring/kit';
import { hookFor, Slot, useEditing, useEditor, useTools } from '../../editor';
import { metres } from '../../viewport';
import { Assemblies } from './Assemblies';
import { GeneratorGroup, KitButton, PrefabGroup } from './KitGroups';
import { kitState, placeTool } from './placeTool';

const HOW: Record<DrawMode, string> = {
  point: 'Click in the viewport to place it.',
  span: 'Click to place it, or drag between two points.',
  area: 'Click to place it, or drag over a rectangle.',
};
const GROUPS = [...new Set(KIT.map((entry) => entry.group))];

const useKit = hookFor(kitState);

export function EntryButton({ entry }: { entry: KitEntry }): ReactElement {
  const editor = useEditor();
  const placing = useTools(({ editTool, borrowed }) => editTool === placeTool && !borrowed);
  const active = useKit((kit) => kit.entry === entry) && placing;
  function choose(): void {
    kitState(editor).setState({ entry });
    editor.tools.setState({ editTool: placeTool, placeYaw: 0, borrowed: null });
  }
  const { label, part, draw } = entry;
  const help = `${metres(part.size, ' × ')}, ${part.material}. ${HOW[draw]}`;
  return (
    <KitButton title={label} help={help} parts={[part]} aria-pressed={active} onClick={choose} />
  );
}

/** Apart from the panel, so that Play and Stop do not draw every thumbnail again. */
const Groups = memo(function Groups(): ReactElement {
  return (
    <>
      <GeneratorGroup />
      {GROUPS.map((group) => (
        <section key={group} className="kit-group" aria-label={group}>
          <h3>{group}</h3>
          {KIT.filter((entry) => entry.group === group).map((entry) => (
            <EntryButton key={entry.id} entry={entry} />
          ))}
          {group === 'Structure' && <Assemblies />}
        </section>
      ))}
      <PrefabGroup />
      <Slot name="kit" />
    </>
  );
});

export function KitPanel(): ReactElement {
  const editing = useEditing();
  return (
    <div className="panel scrolls">
      <fieldset className="kit" disabled={!editing}>
        <Groups />
      </fieldset>
    </div>
  );
}
