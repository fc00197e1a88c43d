import type { ReactElement } from 'react';
import { inverse, rotate } from '../../../shared/geometry/quat';
import type { Vec3 } from '../../../shared/geometry/vec3';
import { orientationOf, useCamera, useEditor } from '../../editor';

const ARM_PIXELS = 27;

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

export function Compass(): ReactElement {
  const editor = useEditor();
  const toView = inverse(orientationOf(useCamera()));
  return (
    <div className="compass" role="group" aria-label="Compass">
      {POINTS.map(({ letter, name, axis, toward, yaw = 0, pitch }) => {
        const [x, y, z] = rotate(toView, toward);
        return (
          <button
            key={letter}
            className={`axis-${axis}`}
            aria-label={`Look from ${name}`}
            title={`Look from ${name}`}
            style={{
              translate: `${x * ARM_PIXELS}px ${-y * ARM_PIXELS}px`,
              zIndex: Math.round(z * 10) + 10,
              filter: z < -0.1 ? 'brightness(0.8)' : undefined,
            }}
            onClick={() => editor.camera.setState({ yaw, pitch })}
          >
            {letter}
          </button>
        );
      })}
    </div>
  );
}
