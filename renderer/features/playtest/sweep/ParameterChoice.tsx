import type { ReactElement } from 'react';
import type { Parameter } from '../../../../shared/playtest/sweep/catalogue';
import { displayName } from '../../../../shared/project/project';
import { toggled, useProject } from '../../../editor';

interface ParameterChoiceProps {
  readonly label: string;
  readonly path: string;
  readonly parameters: readonly Parameter[];
  readonly onChange: (path: string) => void;
}

export function ParameterChoice({
  label,
  path,
  parameters,
  onChange,
}: ParameterChoiceProps): ReactElement {
  const groups = [...new Set(parameters.map(({ group }) => group))];
  return (
    <select
      aria-label={label}
      title={path}
      value={path}
      onChange={({ target }) => onChange(target.value)}
    >
      {groups.map((name) => (
        <optgroup key={name} label={name}>
          {parameters
            .filter(({ group }) => group === name)
            .map((one) => (
              <option key={one.path} value={one.path}>
                {one.title} ({name})
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

/** Chooses which scenarios run, by the ids of those that do not. */
export function ScenarioChecklist({
  skipped,
  onChange,
}: {
  skipped: ReadonlySet<string>;
  onChange: (skipped: ReadonlySet<string>) => void;
}): ReactElement {
  const scenarios = useProject((project) => project.scenarios);
  const count = scenarios.filter(({ id }) => !skipped.has(id)).length;
  return (
    <details className="checklist">
      <summary>
        Scenarios: {count === scenarios.length ? 'all' : `${count} of`} {scenarios.length}
      </summary>
      {scenarios.map((scenario) => (
        <label key={scenario.id} title={displayName(scenario)}>
          <input
            type="checkbox"
            checked={!skipped.has(scenario.id)}
            onChange={() => onChange(toggled(skipped, scenario.id))}
          />
          <span className="grows">{displayName(scenario)}</span>
        </label>
      ))}
    </details>
  );
}
