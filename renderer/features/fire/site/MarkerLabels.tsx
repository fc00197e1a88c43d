import type { ReactElement } from 'react';
import { addScaled, UP } from '../../../../shared/geometry/vec3';
import { displayName } from '../../../../shared/project/project';
import type { Marker } from '../../../../shared/project/schema/site';
import { headOf, type MarkerReading } from '../../../../shared/simulation';
import { projectorOf, useCamera, usePlay, useProject } from '../../../editor';
import { percent } from '../../../ui';

/** Metres above the eyes. */
const LABEL_LIFT = 0.3;

function Reading({ reading }: { reading: MarkerReading }): ReactElement {
  return (
    <>
      <span>
        Sight {percent(reading.visibility)} · Air {percent(reading.breathability)}
      </span>
      {reading.sawFireAt && <span className="alarm">Saw fire</span>}
      {reading.suffocating && <span className="alarm">Suffocating</span>}
    </>
  );
}

function Label({ marker }: { marker: Marker }): ReactElement | null {
  const camera = useCamera();
  const reading = usePlay(({ frame }) => frame?.fire.markers.find(({ id }) => id === marker.id));
  const at = projectorOf(camera)(addScaled(headOf(marker), UP, LABEL_LIFT));
  if (!at) return null;
  return (
    <div
      className="marker-label"
      role="group"
      aria-label={displayName(marker)}
      style={{ left: at[0], top: at[1] }}
    >
      <strong>{displayName(marker)}</strong>
      {reading && <Reading reading={reading} />}
    </div>
  );
}

/** Each marker's name and, during Play, how well they can see and breathe. */
export function MarkerLabels(): ReactElement {
  const authored = useProject(({ markers }) => markers);
  const running = usePlay(({ project }) => project?.markers);
  return (
    <>
      {[...(running ?? authored).values()].map((marker) => (
        <Label key={marker.id} marker={marker} />
      ))}
    </>
  );
}
