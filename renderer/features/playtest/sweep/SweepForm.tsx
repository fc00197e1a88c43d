import { Play, Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Axis } from '../../../../shared/playtest/sweep/axis';
import { sweepableParameters, type Parameter } from '../../../../shared/playtest/sweep/catalogue';
import { useEditor, useProject, useSelection } from '../../../editor';
import { Choice, countOf, IconButton, NumberInput } from '../../../ui';
import { cancelSweep, defaultAxis, startSweep, sweepState, useSweep } from './sweepStore';

const SEED_COUNTS = [1, 2, 3, 5, 10, 20];
const ENDS = [
  ['from', 'From'],
  ['to', 'To'],
  ['step', 'Step'],
] as const;

interface AxisFieldsProps {
  readonly axis: Axis;
  /** Starts each field's label, to tell the second number's from the first's. */
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly onPath: (path: string) => void;
  readonly onChange: (axis: Axis) => void;
}

function AxisFields({ axis, name, parameters, onPath, onChange }: AxisFieldsProps): ReactElement {
  const groups = [...new Set(parameters.map(({ group }) => group))];
  return (
    <div className="sweep-axis">
      <select
        aria-label={name}
        title={axis.path}
        value={axis.path}
        onChange={({ target }) => onPath(target.value)}
      >
        {groups.map((label) => (
          <optgroup key={label} label={label}>
            {parameters
              .filter(({ group }) => group === label)
              .map(({ path, title }) => (
                <option key={path} value={path}>
                  {title} ({label})
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      {ENDS.map(([end, label]) => (
        <label key={end}>
          <small>{label}</small>
          <NumberInput
            label={`${name} ${end}`}
            value={axis[end]}
            step={axis.step}
            onCommit={(value) => {
              if (value === undefined) return 'It needs a value.';
              if (end === 'step' && value <= 0) return 'It must be more than 0.';
              onChange({ ...axis, [end]: value });
              return null;
            }}
          />
        </label>
      ))}
    </div>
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
        {axes.map((axis, i) => (
          <AxisFields
            key={i}
            axis={axis}
            name={i === 0 ? 'Swept number' : 'Second number'}
            parameters={parameters}
            onPath={(path) => setAxes(axes.with(i, defaultAxis(project, path)))}
            onChange={(changed) => setAxes(axes.with(i, changed))}
          />
        ))}
      </div>
    </div>
  );
}
