import type { ReactElement } from 'react';
import { boundsOfPoints, centreOf } from '../../../shared/geometry/bounds';
import { toWorld } from '../../../shared/geometry/pose';
import { fromEuler, inverse, rotate } from '../../../shared/geometry/quat';
import { solidOf } from '../../../shared/geometry/solid';
import { dot, mean, type Vec3 } from '../../../shared/geometry/vec3';
import type { PartFields } from '../../../shared/project/schema';
import { useEditor } from '../../editor';
import { appearanceOf } from '../drawing/appearance';

const TO_VIEW = inverse(fromEuler([-28, 35, 0]));
const LIGHT: Vec3 = [-0.3, 0.8, 0.5];

/** A small picture drawn from the parts' own shapes. */
export function PartThumbnail({ parts }: { parts: readonly PartFields[] }): ReactElement {
  const editor = useEditor();
  const faces = parts.flatMap((part) => {
    const solid = solidOf(part);
    return solid.hull.faces.map((face) => ({
      color: appearanceOf(editor.project, part).color,
      normal: rotate(TO_VIEW, rotate(solid.rotation, face.normal)),
      corners: face.corners.map((corner) => rotate(TO_VIEW, toWorld(solid, corner))),
    }));
  });
  const backToFront = faces
    .filter(({ normal }) => normal[2] > 0)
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
      {backToFront.map(({ color, normal, corners }, i) => (
        <polygon
          key={i}
          points={corners.map((corner) => `${corner[0]},${-corner[1]}`).join(' ')}
          fill={`color-mix(in srgb, ${color}, #fff3e0 ${Math.round(Math.max(0, 16 + 24 * dot(normal, LIGHT)))}%)`}
        />
      ))}
    </svg>
  );
}
