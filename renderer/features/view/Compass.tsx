import type { ReactElement } from 'react';
import { fromEuler, rotate } from '../../../shared/geometry/quat';
import type { Vec3 } from '../../../shared/geometry/vec3';
import { useCamera, useEditor } from '../../editor';

const ARM_PIXELS = 28;

const POINTS: readonly {
  letter: string;
  name: string;
  axis: string;
  toward: Vec3;
  yaw?: number;
  pitch: number;
}[] = [
  { letter: 'E', name: 'the east (+X)', axis: 'X', toward: [1, 0, 0], yaw: 90, pitch: 0 },
  { letter: 'W', name: 'the west (−X)', axis: 'X', toward: [-1, 0, 0], yaw: -90, pitch: 0 },
  { letter: 'S', name: 'the south (+Z)', axis: 'Z', toward: [0, 0, 1], yaw: 0, pitch: 0 },
  { letter: 'N', name: 'the north (−Z)', axis: 'Z', toward: [0, 0, -1], yaw: 180, pitch: 0 },
  { letter: 'Y', name: 'above (+Y)', axis: 'Y', toward: [0, 1, 0], pitch: -90 },
];

/** A dial as seen from above, with the way that the camera looks at its top, so no label covers another. */
export function Compass(): ReactElement {
  const editor = useEditor();
  const toView = fromEuler([0, -useCamera((camera) => camera.yaw), 0]);
  return (
    <div className="compass" role="group" aria-label="Compass">
      {POINTS.map(({ letter, name, axis, toward, yaw = 0, pitch }) => {
        const [x, , z] = rotate(toView, toward);
        return (
          <button
            key={letter}
            className={`axis-${axis}`}
            aria-label={`Look from ${name}`}
            title={`Look from ${name}`}
            style={{ translate: `${x * ARM_PIXELS}px ${z * ARM_PIXELS}px` }}
            onClick={() => editor.camera.setState({ yaw, pitch })}
          >
            {letter}
          </button>
        );
      })}
    </div>
  );
}
