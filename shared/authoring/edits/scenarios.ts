import type { Draft } from '../../project/edit';
import type { Scenario } from '../../project/schema';

export function changeScenario(
  draft: Draft,
  id: string,
  fields: (scenario: Scenario) => Partial<Scenario>,
): void {
  const changed = (old: Scenario): Scenario => (old.id === id ? { ...old, ...fields(old) } : old);
  draft.set('scenarios', draft.project.scenarios.map(changed));
}
