import { overspending } from '../../project/loadout';
import { displayName, type Project } from '../../project/project';
import { isExpectedIn, withVariant } from '../../project/variants';
import type { Finding } from './check';

/** Null if some scenario claims a win that the loadout can pay for. Only a run shows if it is true. */
function whyUnwon(project: Project): string | null {
  const claims = project.scenarios.filter(({ expect }) =>
    expect.some((expectation) => expectation.won && isExpectedIn(project, expectation)),
  );
  if (claims.length === 0) return 'Win it in Play and save the run, which then expects "won".';
  const excesses = claims.map(({ actions }) => overspending(project.mission.loadout, actions));
  return excesses.includes(null) ? null : `${displayName(claims[0])} ${excesses[0]}.`;
}

/** Of a project that is one of its variants, it checks that one alone. */
export function unwonVariants(project: Project): Finding[] {
  const { mission, variants, appliedVariant } = project;
  if (mission.objectives.length === 0) return [];
  return variants.flatMap((variant) => {
    if ((appliedVariant ?? variant.id) !== variant.id) return [];
    const reason = whyUnwon(withVariant(project, variant.id));
    if (reason === null) return [];
    return {
      /**
       * No scenario expects to win a variant within its loadout. The check runs nothing, so run the
       * scenarios to see that the claims are true.
       */
      code: 'variant-not-won',
      message: `The variant ${displayName(variant)} has no winning scenario. ${reason}`,
      subject: { kind: 'variant', id: variant.id },
    };
  });
}
