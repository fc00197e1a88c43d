import { Play, Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Axis } from '../../../../shared/playtest/sweep/axis';
import { sweepableParameters } from '../../../../shared/playtest/sweep/catalogue';
import { QUANTITIES } from '../../../../shared/playtest/sweep/measure';
import { useEditor, useProject, useSelection } from '../../../editor';
import { capitalised, Choice, countOf, IconButton, NumberInput } from '../../../ui';
import { TRY_COUNTS } from '../scenarios/margins';
import { QUANTITY_NAMES } from './MeasurePlot';
import { ParameterChoice, ScenarioChecklist } from './ParameterChoice';
import { cancelSweep, defaultAxis, startSweep, sweepState, useSweep } from './sweepStore';

const SEED_COUNTS = [1, 2, 3, 5, 10, 20];
/** What an arrow key adds to an end of a range that has no step of its own. */
const DEFAULT_STEP = 0.1;

interface RangeFieldsProps<End extends string, Range> {
  /** Starts each field's label, to tell one number's from another's. */
  readonly name: string;
  readonly range: Range;
  readonly ends: readonly End[];
  readonly onChange: (range: Range) => void;
}

export function RangeFields<
  End extends string,
  Range extends Record<End, number> & { step?: number },
>({ name, range, ends, onChange }: RangeFieldsProps<End, Range>): ReactElement[] {
  return ends.map((end) => (
    <label key={end}>
      <small>{capitalised(end)}</small>
      <NumberInput
        label={`${name} ${end}`}
        value={range[end]}
        step={range.step ?? DEFAULT_STEP}
        onCommit={(value) => {
          if (value === undefined) return 'It needs a value.';
          if (end === 'step' && value <= 0) return 'It must be more than 0.';
          onChange({ ...range, [end]: value });
          return null;
        }}
      />
    </label>
  ));
}

function SweepOptions(): ReactElement {
  const store = sweepState(useEditor());
  const { skipped, tries, quantity } = useSweep();
  return (
    <>
      <div className="sweep-options">
        <Choice
          label="What to plot"
          value={quantity}
          options={[null, ...QUANTITIES]}
          show={(one) => (one ? QUANTITY_NAMES[one] : 'Passes only')}
          onChange={(one) => store.setState({ quantity: one })}
        />
        <Choice
          label="Rank by margin"
          value={tries}
          options={[0, ...TRY_COUNTS]}
          show={(count) => (count > 0 ? `Margin of ${count} tries` : 'No margin')}
          onChange={(count) => store.setState({ tries: count })}
        />
      </div>
      <ScenarioChecklist skipped={skipped} onChange={(ids) => store.setState({ skipped: ids })} />
    </>
  );
}

export function SweepForm(): ReactElement {
  const editor = useEditor();
  const project = useProject((current) => current);
  const building = useSelection((state) => state.building);
  const chosen = useSweep((state) => state.axes);
  const seeds = useSweep((state) => state.seeds);
  const busy = useSweep((state) => state.busy);
  const parameters = sweepableParameters(project);
  const exists = ({ path }: { path: string }): boolean =>
    parameters.some((known) => known.path === path);
  const usual = { path: `buildings.${building}.compromiseThreshold` };
  const first = defaultAxis(project, (exists(usual) ? usual : parameters[0]).path);
  const axes = chosen.some(exists) ? chosen.filter(exists) : [first];
  const setAxes = (changed: readonly Axis[]): void =>
    sweepState(editor).setState({ axes: changed });
  const another = parameters.find(({ path }) => path !== axes[0].path) ?? parameters[0];
  const two = axes.length === 2;
  return (
    <div className="panel lab-side">
      <div className="bar">
        <IconButton
          label={busy ? 'Cancel the sweep' : 'Start the sweep'}
          help="Runs every scenario at every value, in the background."
          icon={busy ? X : Play}
          onClick={() => (busy ? cancelSweep(editor) : void startSweep(editor, axes))}
        >
          {busy ? 'Cancel' : 'Sweep'}
        </IconButton>
        <Choice
          label="Seeds"
          value={seeds}
          options={SEED_COUNTS}
          show={(count) => countOf(count, 'seed')}
          onChange={(count) => sweepState(editor).setState({ seeds: count })}
        />
        <IconButton
          label={two ? 'Remove the second number' : 'Vary a second number'}
          icon={two ? X : Plus}
          onClick={() => setAxes(two ? [axes[0]] : [axes[0], defaultAxis(project, another.path)])}
        >
          Second
        </IconButton>
      </div>
      <div className="scrolls">
        {axes.map((axis, i) => {
          const name = i === 0 ? 'Swept number' : 'Second number';
          return (
            <div key={i} className="sweep-axis">
              <ParameterChoice
                label={name}
                path={axis.path}
                parameters={parameters}
                onChange={(path) => setAxes(axes.with(i, defaultAxis(project, path)))}
              />
              <RangeFields
                name={name}
                range={axis}
                ends={['from', 'to', 'step']}
                onChange={(changed) => setAxes(axes.with(i, changed))}
              />
            </div>
          );
        })}
        <SweepOptions />
      </div>
    </div>
  );
}
