import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { EditorContext, useEditor, type Editor } from '../editor';
import { Notices, TipLayer } from '../ui';
import { Dock } from './Dock';
import { StatusBar } from './StatusBar';
import { TopBar } from './TopBar';

function OpenDialog(): ReactNode {
  return useStore(useEditor().dialogs.api).dialog;
}

export function App({ editor }: { editor: Editor }): ReactElement {
  return (
    <EditorContext value={editor}>
      <TopBar />
      <Dock />
      <StatusBar />
      <Notices store={editor.notices} />
      <OpenDialog />
      <TipLayer />
    </EditorContext>
  );
}
