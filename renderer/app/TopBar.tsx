import { Menubar } from 'radix-ui';
import type { ReactElement } from 'react';
import { CommandButton, CommandItems, isDirty, Slot, useDocument, useEditor } from '../editor';
import icon from '../icon.svg';

function Menus(): ReactElement {
  const editor = useEditor();
  return (
    <Menubar.Root className="menubar">
      {editor.commands.menus.map(({ label, groups }) => (
        <Menubar.Menu key={label}>
          <Menubar.Trigger className="quiet">{label}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" align="start" sideOffset={4}>
              <CommandItems groups={groups} kind={Menubar} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}

export function TopBar(): ReactElement {
  const editor = useEditor();
  const fileName = useDocument((state) => state.fileName);
  const dirty = useDocument(isDirty);
  return (
    <header className="top-bar">
      <div>
        <img src={icon} alt="Matchwood" />
        {!editor.host.desktop && <Menus />}
      </div>
      <div>
        <Slot name="topBar" />
      </div>
      <div className="document">
        <span className="file-name" title={fileName}>
          {dirty && <i role="img" aria-label="Unsaved changes" />}
          {fileName}
        </span>
        {['edit.undo', 'edit.redo', 'file.save'].map((id) => (
          <CommandButton key={id} id={id} />
        ))}
        <CommandButton id="file.export">Export</CommandButton>
      </div>
    </header>
  );
}
