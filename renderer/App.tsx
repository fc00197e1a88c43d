import type { ReactElement, ReactNode } from 'react';
import { Dock } from './chrome/Dock';
import { Notices } from './chrome/Notices';
import { StatusBar } from './chrome/StatusBar';
import { TopBar } from './chrome/TopBar';
import { TipLayer } from './controls/Tip';
import { useDialog } from './stores/dialogs';

function OpenDialog(): ReactNode {
  return useDialog((state) => state.dialog);
}

export function App(): ReactElement {
  return (
    <>
      <TopBar />
      <Dock />
      <StatusBar />
      <Notices />
      <OpenDialog />
      <TipLayer />
    </>
  );
}
