import type { ReactElement } from 'react';
import { Cluster, ToolButton, useEditing, useEditor, usePreferences } from '../../editor';
import { Choice } from '../../ui';

const GRID_STEPS = [0.01, 0.05, 0.1, 0.25, 0.5, 1];

const ANGLE_STEPS = [1, 5, 15, 45, 90];

function SnapOptions(): ReactElement {
  const editor = useEditor();
  const gridStep = usePreferences((state) => state.gridStep);
  const angleStep = usePreferences((state) => state.angleStep);
  return (
    <div className="cluster">
      <ToolButton id="build.snap" />
      <div className="stacked">
        <Choice
          label="Grid step"
          value={gridStep}
          options={GRID_STEPS}
          show={(step) => `${step} m`}
          onChange={(step) => editor.preferences.setState({ gridStep: step })}
        />
        <Choice
          label="Angle step"
          value={angleStep}
          options={ANGLE_STEPS}
          show={(step) => `${step}°`}
          onChange={(step) => editor.preferences.setState({ angleStep: step })}
        />
      </div>
      <ToolButton id="build.local" />
    </div>
  );
}

export function TransformToolbar(): ReactElement | null {
  if (!useEditing()) return null;
  return (
    <>
      <SnapOptions />
      <Cluster ids={['build.drop', 'build.ground']} />
    </>
  );
}
