import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useEditor } from '../../editor';
import { countOf, IconButton } from '../../ui';
import { cancelReview, useReview } from './makeReview';

export function ReviewProgress(): ReactElement | null {
  const editor = useEditor();
  const { runs } = useReview();
  if (runs === null) return null;
  return (
    <IconButton label="Cancel the review" icon={X} onClick={() => cancelReview(editor)}>
      Making the review: {countOf(runs, 'run')} done
    </IconButton>
  );
}
