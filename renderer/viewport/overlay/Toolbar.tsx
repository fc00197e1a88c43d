import type { ReactElement } from 'react';
import { Cluster, Slot, useEditing, useEditor } from '../../editor';

export function Toolbar(): ReactElement {
  const { commands } = useEditor();
  const editing = useEditing();
  return (
    <div className="bar toolbar" role="toolbar" aria-label="Tools">
      {editing && <Cluster ids={commands.idsIn('Build', 'tools')} />}
      <Slot name="toolbar" />
      <span className="grows" />
      <Slot name="toolbarEnd" />
    </div>
  );
}
