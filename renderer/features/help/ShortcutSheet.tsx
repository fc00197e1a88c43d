import type { ReactElement } from 'react';
import { useEditor } from '../../editor';
import { Modal, showChord } from '../../ui';

const CAMERA = [
  ['Orbit', 'Middle drag, Alt+drag'],
  ['Pan', 'Shift+middle drag, Shift+scroll'],
  ['Zoom', 'Scroll, pinch'],
  ['Look and fly', 'Right drag with W A S D Q E'],
];

export function ShortcutSheet({ close }: { close: (answer: null) => void }): ReactElement {
  const editor = useEditor();
  const sections = editor.commands.menus.map(({ label, groups }) => ({
    label,
    rows: groups
      .flat()
      .flatMap((command) =>
        command.keys ? [[command.label, command.keys.map(showChord).join(', ')]] : [],
      ),
  }));
  return (
    <Modal title="Keyboard and mouse" className="sheet" onDismiss={() => close(null)}>
      <div className="sheet-columns" tabIndex={0}>
        {[{ label: 'Camera', rows: CAMERA }, ...sections]
          .filter(({ rows }) => rows.length > 0)
          .map(({ label, rows }) => (
            <section key={label}>
              <h3>{label}</h3>
              {rows.map(([name, keys]) => (
                <p key={name}>
                  {name} <kbd>{keys}</kbd>
                </p>
              ))}
            </section>
          ))}
      </div>
    </Modal>
  );
}
