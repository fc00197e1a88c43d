import type { Problem } from '../problem';
import type { Project } from '../project';

const LONGEST_ORIGINAL = 120;

/** An error for each repair that the designer has yet to accept. */
export function repairProblems({ repairs, parts }: Project): Problem[] {
  return repairs.map((repair, index) => {
    const { place, cause, remedy, original = '', part } = repair;
    const shown =
      original.length > LONGEST_ORIGINAL ? `${original.slice(0, LONGEST_ORIGINAL)}…` : original;
    return {
      severity: 'error',
      code: 'repaired',
      message: `${place}: ${cause}. ${remedy}.${shown && ` The file had ${shown}`}`,
      path: ['repairs', index],
      ...(part !== undefined && parts.has(part) && { subject: { kind: 'parts', ids: [part] } }),
      fix: {
        label: 'Accept the repair',
        apply: (draft) =>
          draft.set(
            'repairs',
            draft.project.repairs.filter((other) => other !== repair),
          ),
      },
    };
  });
}
