import { create } from 'zustand';
import type { Problem } from '../../shared/project/problem';
import type { Project } from '../../shared/project/project';

/** The version of the file that the open project was last read from or saved to. */
export interface Source {
  /** Null for a new project, or one read from a mission. */
  readonly written: { readonly text: string; readonly project: Project } | null;
  readonly stamp: string | null;
  /** What the reader had to say about it. */
  readonly warnings: readonly Problem[];
}

export const NO_SOURCE: Source = { written: null, stamp: null, warnings: [] };

export const useSource = create<Source>(() => NO_SOURCE);
