import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { passRateOf, SOUND_RATE } from '../../../../shared/playtest/margin/margin';
import type { Project } from '../../../../shared/project/project';
import type { Scenario } from '../../../../shared/project/schema';
import { useEditor } from '../../../editor';
import { Choice, countOf, IconButton, percent } from '../../../ui';
import { marginsState, measureMargins, TRY_COUNTS, useMargins } from './margins';
import { RunRow } from './RunRow';
import { isStale } from './scenarioResults';

const SCATTERS = [0.1, 0.2, 0.3, 0.5, 1, 2];

type ScenarioProps = { project: Project; scenario: Scenario };

/** For a scenario's row in the list. */
export function MarginBadge({ project, scenario }: ScenarioProps): ReactElement | null {
  const margin = useMargins(({ byId }) => byId.get(scenario.id));
  if (!margin) return null;
  const rate = passRateOf(margin.tries);
  const fragile = rate < SOUND_RATE;
  const tone = isStale(margin, project, scenario) ? 'dim' : fragile ? 'warn' : 'good';
  return (
    <small className={tone} title="The share of a less exact player's tries that pass.">
      {fragile && 'fragile '}
      {percent(rate)}
    </small>
  );
}

export function MarginView({ project, scenario }: ScenarioProps): ReactElement {
  const editor = useEditor();
  const { byId, tries, scatter } = useMargins();
  const margin = byId.get(scenario.id);
  const failed = margin?.tries.filter(({ failure }) => failure) ?? [];
  return (
    <section className="margin" aria-label="Margin">
      <div className="bar">
        <IconButton
          label="Measure this scenario's margin"
          icon={Dices}
          onClick={() => void measureMargins(editor, scenario)}
        >
          Margin
        </IconButton>
        <Choice
          label="Tries of each scenario"
          value={tries}
          options={TRY_COUNTS}
          show={(count) => `${count} tries`}
          onChange={(count) => marginsState(editor).setState({ tries: count })}
        />
        <Choice
          label="How far a charge or a flame may be misplaced"
          value={scatter}
          options={SCATTERS}
          show={(metres) => `off by ${metres} m`}
          onChange={(metres) => marginsState(editor).setState({ scatter: metres })}
        />
        {margin && (
          <output className="grows" aria-label="Tries passed">
            {margin.tries.length - failed.length} of {countOf(margin.tries.length, 'run')} pass
            {isStale(margin, project, scenario) && ', before the last edit'}
          </output>
        )}
      </div>
      <ul aria-label="Failing tries">
        {failed.map((one) => (
          <RunRow
            key={one.scenario.seed}
            name={`Try with seed ${one.scenario.seed}`}
            passed={false}
            {...one}
          />
        ))}
      </ul>
    </section>
  );
}
