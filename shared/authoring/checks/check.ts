import type { Draft } from '../../project/edit';
import type { Problem, Subject } from '../../project/problem';
import type { Part } from '../../project/schema';

/** What a check reports. Every finding becomes a warning. */
export type Finding = Pick<Problem, 'code' | 'message' | 'fix'> & { readonly subject: Subject };

export function partsSubject(parts: readonly Part[]): Subject {
  return { kind: 'parts', ids: idsOf(parts) };
}

/** A one-click fix that runs an edit with these arguments. It keeps no project alive while it is cached. */
export function fixBy<Arguments extends unknown[]>(
  label: string,
  edit: (draft: Draft, ...rest: Arguments) => unknown,
  ...rest: Arguments
): Finding['fix'] {
  return { label, apply: (draft) => void edit(draft, ...rest) };
}

export function idsOf(parts: readonly Part[]): string[] {
  return parts.map((part) => part.id);
}
