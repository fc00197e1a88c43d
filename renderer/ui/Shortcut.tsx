import type { ReactElement } from 'react';
import { showChord } from './keys';

export function Shortcut({ chord }: { chord: string | undefined }): ReactElement | null {
  return chord ? <kbd>{showChord(chord)}</kbd> : null;
}
