import { memo, type ReactElement } from 'react';
import { boundsOfPoints, centreOf } from '../../../shared/geometry/bounds';
import { toWorld } from '../../../shared/geometry/pose';
import { fromEuler, inverse, rotate } from '../../../shared/geometry/quat';
import { solidOf } from '../../../shared/geometry/solid';
import { mean, multiply, type Vec3 } from '../../../shared/geometry/vec3';
import { mirroredInX } from '../../../shared/project/moduleParts';
import type { PartFields } from '../../../shared/project/schema';
import { useEditor, useProject, type Editor } from '../../editor';
import { artOfModel, useArt } from '../art/artStore';
import { paintThumbnail, type ThumbnailSurface } from '../art/paintThumbnail';
import { appearanceOf } from '../drawing/appearance';
import { flatFaces } from '../drawing/flatFaces';

const TO_VIEW = inverse(fromEuler([-28, 35, 0]));

const PIXELS = 80;

/** Null unless every part has a module whose art has been read. */
function surfacesOf(editor: Editor, parts: readonly PartFields[]): ThumbnailSurface[] | null {
  const { modules, models } = editor.project;
  const all = parts.map((part) => {
    const module = modules.get(part.module ?? '');
    const art = module && artOfModel(editor, models.get(module.model));
    const size = part.mirrored ? mirroredInX(part.size) : part.size;
    const toView = (point: Vec3): Vec3 =>
      rotate(TO_VIEW, toWorld(solidOf(part), multiply(point, size)));
    return (
      module &&
      art?.surfaces
        .get(module.node)
        ?.map((surface) => ({ surface, image: art.images[surface.finish.map] ?? null, toView }))
    );
  });
  return all.every((surfaces) => surfaces !== undefined) ? all.flat() : null;
}

const ArtThumbnail = memo(
  function ArtThumbnail({ surfaces }: { surfaces: readonly ThumbnailSurface[] }): ReactElement {
    const paint = (canvas: HTMLCanvasElement | null): void =>
      canvas?.getContext('2d')?.putImageData(paintThumbnail(surfaces, PIXELS), 0, 0);
    return <canvas className="thumbnail" width={PIXELS} height={PIXELS} ref={paint} aria-hidden />;
  },
  (a, b) =>
    a.surfaces.length === b.surfaces.length &&
    a.surfaces.every(({ surface }, i) => surface === b.surfaces[i].surface),
);

/** A small picture of the parts' art, or else of their shapes. */
export function PartThumbnail({ parts }: { parts: readonly PartFields[] }): ReactElement {
  const editor = useEditor();
  useProject(({ materials }) => materials);
  useArt(({ loaded }) => parts.some(({ module }) => module) && loaded);
  const surfaces = surfacesOf(editor, parts);
  if (surfaces) return <ArtThumbnail surfaces={surfaces} />;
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
