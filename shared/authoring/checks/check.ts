import type { Problem, Subject } from '../../project/problem';
import type { Part } from '../../project/schema';

/** What a check reports. Every finding becomes a warning. */
export type Finding = Pick<Problem, 'code' | 'message' | 'fix'> & { readonly subject: Subject };

export function partsSubject(parts: readonly Part[]): Subject {
  return { kind: 'parts', ids: parts.map((part) => part.id) };
}
