import { Dialog } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

interface ModalProps {
  readonly title: string;
  readonly onDismiss: () => void;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Modal({ title, onDismiss, className = '', children }: ModalProps): ReactElement {
  return (
    <Dialog.Root open onOpenChange={onDismiss}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim" />
        <Dialog.Content className={`modal ${className}`} aria-describedby={undefined}>
          <Dialog.Title>{title}</Dialog.Title>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
