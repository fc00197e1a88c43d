import { Tooltip } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Dock } from './chrome/Dock';
import { Notices } from './chrome/Notices';
import { StatusBar } from './chrome/StatusBar';
import { TopBar } from './chrome/TopBar';
import { useDialog } from './stores/dialogs';

function OpenDialog(): ReactNode {
  return useDialog((state) => state.dialog);
}

export function App(): ReactElement {
  return (
    <Tooltip.Provider delayDuration={500} disableHoverableContent>
      <TopBar />
      <Dock />
      <StatusBar />
      <Notices />
      <OpenDialog />
    </Tooltip.Provider>
  );
}
