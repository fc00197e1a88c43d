import { useEffect, useRef } from 'react';
import type { Operation } from '../../../shared/project/edit';
import { useEditor } from './hooks';

/**
 * Lets a field say what committing its text would do, or null if there is nothing to commit. The
 * project then counts as unsaved, and an autosave includes the text.
 */
export function useTyping(): (operation: Operation<unknown> | null) => void {
  const { document } = useEditor();
  const own = useRef<Operation<unknown> | null>(null);
  useEffect(
    () => () => {
      if (own.current && document.state.typing === own.current) document.setState({ typing: null });
    },
    [document],
  );
  return (typing) => {
    if (typing !== own.current) document.setState({ typing });
    own.current = typing;
  };
}
