import type { ReactNode } from 'react';
import { create } from 'zustand';

export const useDialog = create<{ dialog: ReactNode }>(() => ({ dialog: null }));

let dismissOpenDialog: (() => void) | null = null;

/** Shows one modal dialog, and gives what it closes with; null if it was dismissed. */
export function showDialog<Answer>(
  render: (close: (answer: Answer | null) => void) => ReactNode,
): Promise<Answer | null> {
  dismissOpenDialog?.();
  return new Promise((resolve) => {
    function close(answer: Answer | null): void {
      dismissOpenDialog = null;
      useDialog.setState({ dialog: null });
      resolve(answer);
    }
    dismissOpenDialog = () => close(null);
    useDialog.setState({ dialog: render(close) });
  });
}
