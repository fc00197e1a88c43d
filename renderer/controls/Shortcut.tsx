import type { ReactElement } from 'react';
import { showChord } from '../commands/keys';

export function Shortcut({ chord }: { chord: string | undefined }): ReactElement | null {
  return chord ? <kbd>{showChord(chord)}</kbd> : null;
}
