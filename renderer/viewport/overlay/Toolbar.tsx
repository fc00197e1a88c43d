import type { ReactElement } from 'react';
import { Choice } from '../../controls/Choice';
import { CommandButton } from '../../controls/CommandButton';
import { features } from '../../features/feature';
import { usePlay } from '../../play/playStore';
import { usePreferences } from '../../stores/preferences';
import { useTools } from '../../tools/toolStore';
import { countOf } from '../../wording';

const GRID_STEPS = [0.01, 0.05, 0.1, 0.25, 0.5, 1];
const ANGLE_STEPS = [1, 5, 15, 45, 90];
const STICKS = [1, 2, 3, 5, 10];
const FUSES = [0, 1, 3, 5, 10];

function Buttons({ ids }: { ids: string }): ReactElement {
  return (
    <div className="cluster">
      {ids.split(' ').map((id) => (
        <CommandButton key={id} id={id} />
      ))}
    </div>
  );
}

function SnapOptions(): ReactElement {
  const gridStep = usePreferences((state) => state.gridStep);
  const angleStep = usePreferences((state) => state.angleStep);
  return (
    <div className="cluster">
      <CommandButton id="build.snap" />
      <Choice
        label="Grid step"
        value={gridStep}
        options={GRID_STEPS}
        show={(step) => `${step} m`}
        onChange={(step) => usePreferences.setState({ gridStep: step })}
      />
      <Choice
        label="Angle step"
        value={angleStep}
        options={ANGLE_STEPS}
        show={(step) => `${step}°`}
        onChange={(step) => usePreferences.setState({ angleStep: step })}
      />
      <CommandButton id="build.local" />
    </div>
  );
}

function EditTools(): ReactElement {
  return (
    <>
      <Buttons ids="tool.select tool.move tool.rotate tool.resize tool.place tool.link" />
      <SnapOptions />
      <Buttons ids="build.drop build.ground" />
    </>
  );
}

function PlayTools(): ReactElement {
  const { playTool, sticks, fuseSeconds } = useTools();
  return (
    <>
      <Buttons ids="playTool.dynamite playTool.shoot playTool.torch playTool.water playTool.oil playTool.door" />
      {playTool === 'dynamite' && (
        <div className="cluster">
          <Choice
            label="Sticks"
            value={sticks}
            options={STICKS}
            show={(count) => countOf(count, 'stick')}
            onChange={(count) => useTools.setState({ sticks: count })}
          />
          <Choice
            label="Fuse"
            value={fuseSeconds}
            options={FUSES}
            show={(seconds) => (seconds === 0 ? 'No fuse' : `${seconds} s fuse`)}
            onChange={(seconds) => useTools.setState({ fuseSeconds: seconds })}
          />
        </div>
      )}
    </>
  );
}

export function Toolbar(): ReactElement {
  const editing = usePlay((state) => state.phase === 'editing');
  return (
    <div className="bar toolbar" role="toolbar" aria-label="Tools">
      {editing ? <EditTools /> : <PlayTools />}
      {features()
        .flatMap(({ toolbar }) => toolbar ?? [])
        .map((Added, i) => (
          <Added key={i} />
        ))}
      <span className="grows" />
      <Buttons ids="link.showAll view.focus" />
    </div>
  );
}
