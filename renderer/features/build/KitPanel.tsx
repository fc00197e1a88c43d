import type { ReactElement } from 'react';
import { KIT, type DrawMode, type KitEntry } from '../../../shared/authoring/kit';
import { hookFor, Slot, useEditing, useEditor, useTools } from '../../editor';
import { Tip } from '../../ui';
import { metres, PartThumbnail } from '../../viewport';
import { GeneratorGroup, PrefabGroup } from './KitGroups';
import { kitState, placeTool } from './placeTool';

const HOW: Record<DrawMode, string> = {
  point: 'Click in the viewport to place it.',
  span: 'Click to place it, or drag between two points.',
  area: 'Click to place it, or drag over a rectangle.',
};
const GROUPS = [...new Set(KIT.map((entry) => entry.group))];

const useKit = hookFor(kitState);

function KitButton({ entry }: { entry: KitEntry }): ReactElement {
  const editor = useEditor();
  const placing = useTools(({ editTool, borrowed }) => editTool === placeTool && !borrowed);
  const active = useKit((kit) => kit.entry === entry) && placing;
  function choose(): void {
    kitState(editor).setState({ entry });
    editor.tools.setState({ editTool: placeTool, placeYaw: 0, borrowed: null });
  }
  return (
    <Tip
      title={entry.label}
      help={`${metres(entry.part.size, ' × ')}, ${entry.part.material}. ${HOW[entry.draw]}`}
      side="right"
    >
      <button className="quiet kit-entry" aria-pressed={active} onClick={choose}>
        <PartThumbnail parts={[entry.part]} />
        {entry.label}
      </button>
    </Tip>
  );
}

export function KitPanel(): ReactElement {
  const editing = useEditing();
  return (
    <div className="panel scrolls">
      <fieldset disabled={!editing}>
        <GeneratorGroup />
        {GROUPS.map((group) => (
          <section key={group} className="kit-group" aria-label={group}>
            <h3>{group}</h3>
            {KIT.filter((entry) => entry.group === group).map((entry) => (
              <KitButton key={entry.id} entry={entry} />
            ))}
          </section>
        ))}
        <PrefabGroup />
        <Slot name="kit" />
      </fieldset>
    </div>
  );
}
