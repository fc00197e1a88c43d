import type { Operation } from './edit';

/** Keys and indexes from the root of a file. */
export type JsonPath = readonly (string | number)[];

/** What a problem is about, so that the editor can show it and a file can point to it. */
export type Subject =
  | { readonly kind: 'parts'; readonly ids: readonly string[] }
  | { readonly kind: 'mission' }
  | { readonly kind: 'link'; readonly key: string }
  | { readonly kind: 'building' | 'scenario' | 'variant' | 'joint' | 'pieces'; readonly id: string }
  | { readonly kind: 'models' | 'modules' | 'scenery' | 'debrisShapes'; readonly id: string }
  | { readonly kind: 'materials' | 'debrisConfigs' | 'burnables'; readonly id: string };

export interface Problem {
  /** A project with errors neither runs nor exports; warnings stop nothing. */
  readonly severity: 'error' | 'warning';
  /** Stable, for scripts: `floating-part`, `schema`… */
  readonly code: string;
  readonly message: string;
  readonly subject?: Subject;
  /** Where it is in the file, when the project came from one. Lines and columns count from 1. */
  readonly path?: JsonPath;
  readonly line?: number;
  readonly column?: number;
  readonly fix?: { readonly label: string; readonly apply: Operation };
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}
