import type { ReactElement } from 'react';
import { boundsOfPoints, centreOf } from '../../../shared/geometry/bounds';
import { fromEuler, inverse } from '../../../shared/geometry/quat';
import { solidOf } from '../../../shared/geometry/solid';
import { mean } from '../../../shared/geometry/vec3';
import type { PartFields } from '../../../shared/project/schema';
import { useEditor } from '../../editor';
import { appearanceOf } from '../drawing/appearance';
import { flatFaces } from '../drawing/flatFaces';

const TO_VIEW = inverse(fromEuler([-28, 35, 0]));

/** A small picture drawn from the parts' own shapes. */
export function PartThumbnail({ parts }: { parts: readonly PartFields[] }): ReactElement {
  const editor = useEditor();
  const faces = parts
    .flatMap((part) => flatFaces(solidOf(part), appearanceOf(editor.project, part).color, TO_VIEW))
    .sort((a, b) => mean(a.corners)[2] - mean(b.corners)[2]);
  const bounds = boundsOfPoints(faces.flatMap(({ corners }) => corners));
  const [x, y] = centreOf(bounds);
  const span = 1.08 * Math.max(bounds.max[0] - bounds.min[0], bounds.max[1] - bounds.min[1]);
  return (
    <svg
      className="thumbnail"
      viewBox={`${x - span / 2} ${-y - span / 2} ${span} ${span}`}
      aria-hidden
    >
      {faces.map(({ corners, fill }, i) => (
        <polygon
          key={i}
          points={corners.map(([right, up]) => `${right},${-up}`).join(' ')}
          fill={fill}
        />
      ))}
    </svg>
  );
}
