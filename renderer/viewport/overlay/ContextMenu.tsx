import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { commandById } from '../../commands/registry';
import { CommandItems } from '../../controls/CommandItems';
import { useSelection } from '../../stores/selection';
import type { ScreenPoint } from '../camera/camera';

const FOR_PARTS = [
  ['view.focus', 'select.similar'],
  ['build.drop', 'build.ground', 'build.turn', 'link.selection'],
  ['arrange.array', 'arrange.mirror', 'prefab.save'],
  ['select.group', 'select.hide', 'select.lock'],
  ['edit.copy', 'edit.duplicate', 'edit.delete'],
];
const FOR_LINKS = [
  ['view.focus'],
  ['link.STRUCTURAL', 'link.SURFACE', 'link.WEAK'],
  ['edit.delete'],
];
const FOR_NOTHING = [
  ['select.all', 'view.everything'],
  ['edit.paste', 'generate.house', 'link.auto'],
  ['select.showAll', 'select.unlockAll'],
];

const FOR_A_BUILDING = [
  ['view.focus', 'select.building'],
  ['edit.copy', 'link.auto'],
  ['build.newBuilding'],
];

export function ContextMenu({
  at,
  onBuilding = false,
  onClose,
}: {
  at: ScreenPoint;
  onBuilding?: boolean;
  onClose: () => void;
}): ReactElement {
  const { parts, links } = useSelection();
  const otherwise = onBuilding ? FOR_A_BUILDING : FOR_NOTHING;
  const ids = parts.size > 0 ? FOR_PARTS : links.size > 0 ? FOR_LINKS : otherwise;
  return (
    <DropdownMenu.Root open onOpenChange={onClose}>
      <DropdownMenu.Trigger
        className="menu-anchor"
        aria-label="Context menu"
        style={{ left: at[0], top: at[1] }}
      />
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="start">
          <CommandItems groups={ids.map((group) => group.map(commandById))} kind={DropdownMenu} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
