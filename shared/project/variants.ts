import { Draft } from './edit';
import { quote } from './names';
import { applyOverride, leafPathsOf } from './parameters';
import { displayName, type Project } from './project';
import type { Expectation, Variant } from './schema';

/** Why an override cannot be applied, by its path. */
export type OverrideFaults = ReadonlyMap<string, string>;

export function variantOf({ variants }: Project, id: string | null): Variant | undefined {
  return variants.find((variant) => variant.id === id);
}

/** That of the variant whose values it has. */
export function variantName(project: Project): string {
  const variant = variantOf(project, project.appliedVariant);
  return variant ? displayName(variant) : 'Base';
}

/** Applies those that it can. A part's own override wins over its group's. */
export function applyOverrides(draft: Draft, set: Variant['set']): OverrideFaults {
  const isOfGroup = (path: string): number => Number(path.startsWith('groups.'));
  const faults = new Map<string, string>();
  function attempt(path: string): void {
    try {
      applyOverride(draft, path, set[path]);
      faults.delete(path);
    } catch (error) {
      faults.set(path, (error as Error).message);
    }
  }
  Object.keys(set)
    .sort((a, b) => isOfGroup(b) - isOfGroup(a))
    .forEach(attempt);
  // One end of a range may be allowed only once the other has moved.
  [...faults.keys()].forEach(attempt);
  return faults;
}

export function faultsOf(project: Project, { set }: Variant): OverrideFaults {
  return applyOverrides(new Draft(project), set);
}

/** A draft that has turned the base into one of its variants. With null, it has done nothing. */
export function variantDraft(base: Project, id: string | null): Draft {
  const draft = new Draft(base);
  const variant = variantOf(base, id);
  if (variant) {
    applyOverrides(draft, variant.set);
    draft.set('appliedVariant', variant.id);
  }
  return draft;
}

/** Throws if there is no such variant. With null, it gives the base. */
export function withVariant(base: Project, id: string | null): Project {
  if (id === null || variantOf(base, id)) return variantDraft(base, id).project;
  const known = base.variants.map((variant) => quote(variant.id)).join(', ') || 'none';
  throw new Error(`there is no variant ${quote(id)}; it has ${known}`);
}

/** False for an expectation that is another variant's. */
export function isExpectedIn({ appliedVariant }: Project, { variant }: Expectation): boolean {
  return variant === undefined || variant === appliedVariant;
}

/** The project with the values and expectations that it has now, and no word of variants. */
export function withoutVariants(project: Project): Project {
  const scenarios = project.scenarios.map((scenario) => ({
    ...scenario,
    expect: scenario.expect
      .filter((expectation) => isExpectedIn(project, expectation))
      .map(({ variant, ...expectation }) => expectation),
  }));
  return { ...project, scenarios, variants: [], appliedVariant: null };
}

const coverings = new WeakMap<Variant, ReadonlyMap<string, string[]>>();

/** By the path of each overridden field, the applied variant's overrides that set it or a number in it. */
export function overridesByField(project: Project): ReadonlyMap<string, string[]> {
  const variant = variantOf(project, project.appliedVariant);
  if (!variant) return new Map();
  const known = coverings.get(variant);
  if (known) return known;
  const covering = new Map<string, string[]>();
  for (const path of Object.keys(variant.set)) {
    for (const leaf of leafPathsOf(project, path)) {
      const field = leaf.replace(/\.\d$/, '');
      covering.set(field, [...(covering.get(field) ?? []), path]);
    }
  }
  // The members of a group change with the parts.
  if (!Object.keys(variant.set).some((path) => path.startsWith('groups.')))
    coverings.set(variant, covering);
  return covering;
}
