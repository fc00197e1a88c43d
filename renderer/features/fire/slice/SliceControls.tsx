import { Crosshair, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { mapVec3 } from '../../../../shared/geometry/vec3';
import { CELL_TYPES, SLICE_EDGE, type SlicePlane } from '../../../../shared/simulation';
import { isRewound, useCamera, useEditor, usePlay } from '../../../editor';
import { capitalised, Choice, IconButton, rounded } from '../../../ui';
import { cssColor, SCALES, SLICE_MODES, TYPE_COLORS, type SliceMode } from './sliceColors';
import { SliceReadout } from './SliceReadout';
import { centreSlice, sliceModeState, toggleSlice, useSliceMode } from './sliceStore';

const AXIS_NAMES = ['Across X', 'Level', 'Across Z'];

function Legend({ mode }: { mode: SliceMode }): ReactElement {
  if (mode === 'type') {
    return (
      <ul className="slice-types" aria-label="Legend">
        {CELL_TYPES.map((type) => (
          <li key={type}>
            <i style={{ background: cssColor(TYPE_COLORS[type]) }} /> {type}
          </li>
        ))}
      </ul>
    );
  }
  const { from, to, unit, colors } = SCALES[mode];
  return (
    <div className="slice-line" role="group" aria-label="Legend">
      {from}
      <i
        className="slice-scale"
        style={{ background: `linear-gradient(90deg, ${colors.map(cssColor).join()})` }}
      />
      {to} {unit}
    </div>
  );
}

function Position({ plane, cellSize }: { plane: SlicePlane; cellSize: number }): ReactElement {
  const editor = useEditor();
  const { axis, centre } = plane;
  const middle = useCamera(({ target }) => Math.floor(target[axis] / cellSize));
  const cell = Math.max(axis === 1 ? 0 : -Infinity, Math.floor(centre[axis] / cellSize));
  const first = Math.max(axis === 1 ? 0 : -Infinity, middle - SLICE_EDGE / 2);
  const metres = `${rounded((cell + 0.5) * cellSize, 2)} m`;
  function moveTo(wanted: number): void {
    const moved = mapVec3(centre, (old, along) =>
      along === axis ? (wanted + 0.5) * cellSize : old,
    );
    editor.play.setState({ slicePlane: { axis, centre: moved } });
  }
  return (
    <label className="slice-line" title="Moves the slice, a cell at a time">
      <input
        type="range"
        aria-label="Slice position"
        aria-valuetext={metres}
        min={first}
        max={first + SLICE_EDGE}
        value={cell}
        onChange={({ target }) => moveTo(target.valueAsNumber)}
      />
      <span className="slice-metres">{metres}</span>
    </label>
  );
}

export function SliceControls(): ReactElement | null {
  const editor = useEditor();
  const plane = usePlay(({ slicePlane }) => slicePlane);
  const cellSize = usePlay(({ frame }) => frame?.fire.cellSize);
  const rewound = usePlay(isRewound);
  const { mode } = useSliceMode();
  if (!plane || !cellSize) return null;
  return (
    <>
      <section className="slice-controls" aria-label="Cell slice">
        <div className="slice-line">
          <Choice
            label="Slice shows"
            value={mode}
            options={SLICE_MODES}
            show={capitalised}
            onChange={(chosen) => sliceModeState(editor).setState({ mode: chosen })}
          />
          <Choice<SlicePlane['axis']>
            label="Slice direction"
            value={plane.axis}
            options={[0, 2, 1]}
            show={(axis) => AXIS_NAMES[axis]}
            onChange={(axis) => editor.play.setState({ slicePlane: { ...plane, axis } })}
          />
          <IconButton
            label="Centre the slice"
            help="Brings it to what the camera looks at."
            icon={Crosshair}
            onClick={() => centreSlice(editor)}
          />
          <IconButton label="Hide the slice" icon={X} onClick={() => toggleSlice(editor)} />
        </div>
        <Position plane={plane} cellSize={cellSize} />
        <Legend mode={mode} />
        {rewound && <p>The recording keeps no solids, fuel or airflow.</p>}
      </section>
      <SliceReadout />
    </>
  );
}
