import { create } from 'zustand';
import { findProblems } from '../../shared/authoring/checks/findProblems';
import type { Problem } from '../../shared/project/problem';
import { referenceErrors } from '../../shared/project/references';
import { useDocument } from './document';

/** Checking waits for a pause in the editing, so that it never slows a drag. */
const PAUSE_MILLISECONDS = 200;

export const useProblems = create<{ problems: readonly Problem[] }>(() => ({ problems: [] }));

export function watchProblems(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function check(): void {
    const { project } = useDocument.getState();
    const errors = referenceErrors(project);
    useProblems.setState({ problems: errors.length > 0 ? errors : findProblems(project) });
  }
  return useDocument.subscribe((state) => {
    clearTimeout(timer);
    if (!state.inTransaction) timer = setTimeout(check, PAUSE_MILLISECONDS);
  });
}
