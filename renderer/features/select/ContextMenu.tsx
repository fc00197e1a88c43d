import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import {
  CommandItems,
  hookFor,
  projectState,
  useEditor,
  useSelection,
  type Pointer,
  type ScreenPoint,
} from '../../editor';
import { selectableAlong } from '../../viewport';
import { clickToSelect } from './selectTool';

/** Groups of command ids, by what is selected. */
export const CONTEXT_MENUS = {
  parts: [
    ['view.focus', 'view.isolate', 'select.similar'],
    ['build.drop', 'build.ground', 'build.turn', 'link.selection'],
    ['arrange.array', 'arrange.mirror', 'prefab.save', 'prefab.edit'],
    ['edit.rename', 'select.group', 'select.hide', 'select.lock'],
    ['edit.copy', 'edit.duplicate', 'edit.delete'],
  ],
  links: [['view.focus'], ['link.STRUCTURAL', 'link.SURFACE', 'link.WEAK'], ['edit.delete']],
  nothing: [
    ['select.all', 'view.everything'],
    ['edit.paste', 'generate.house', 'link.auto'],
    ['select.showAll', 'select.unlockAll'],
  ],
  building: [
    ['view.focus', 'view.isolate', 'select.building'],
    ['edit.rename', 'edit.copy', 'edit.duplicate', 'link.auto'],
    ['build.newBuilding'],
  ],
};

export function ContextMenu({
  at,
  onBuilding = false,
  onClose,
}: {
  at: ScreenPoint;
  onBuilding?: boolean;
  onClose: () => void;
}): ReactElement {
  const editor = useEditor();
  const { parts, links } = useSelection();
  const otherwise = onBuilding ? CONTEXT_MENUS.building : CONTEXT_MENUS.nothing;
  const ids =
    parts.size > 0 ? CONTEXT_MENUS.parts : links.size > 0 ? CONTEXT_MENUS.links : otherwise;
  const groups = ids.map((group) => editor.commands.among(group));
  return (
    <DropdownMenu.Root open onOpenChange={onClose}>
      <DropdownMenu.Trigger
        className="menu-anchor"
        aria-label="Context menu"
        style={{ left: at[0], top: at[1] }}
      />
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="start">
          <CommandItems groups={groups} kind={DropdownMenu} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

const menuState = projectState<{ at: ScreenPoint | null }>({ at: null });
const useMenu = hookFor(menuState);

/** A right click outside the selection selects first, as a left click would. */
export function openViewportMenu(pointer: Pointer): void {
  const { editor } = pointer;
  const id = selectableAlong(editor, pointer.ray).at(0)?.staged.part.id;
  if (id === undefined || !editor.selection.state.parts.has(id)) clickToSelect(pointer);
  menuState(editor).setState({ at: pointer.at });
}

export function ViewportMenu(): ReactElement | null {
  const editor = useEditor();
  const { at } = useMenu();
  return at && <ContextMenu at={at} onClose={() => menuState(editor).reset()} />;
}
