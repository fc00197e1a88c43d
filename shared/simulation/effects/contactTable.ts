import type { ContactRule } from '../../project/schema/contacts';

/** The row for exactly this union of flags, or else the first whose flags are all in it. */
export function ruleFor(table: readonly ContactRule[], union: number): ContactRule | undefined {
  return (
    table.find(({ flags }) => flags === union) ??
    table.find(({ flags }) => (flags & union) === flags)
  );
}
