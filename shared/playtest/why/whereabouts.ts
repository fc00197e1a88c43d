import { boundsOf } from '../../geometry/solid';
import { clamp } from '../../geometry/exactMath';
import { distance, mapVec3, type Vec3 } from '../../geometry/vec3';
import type { Project } from '../../project/project';
import type { SimEvent } from '../../simulation';

/** Metres from a building within which an action is put down to it. */
const NEAR = 5;

function buildingAt(project: Project, point: Vec3): string | null {
  let nearest: { building: string | null; gap: number } = { building: null, gap: NEAR };
  for (const part of project.parts.values()) {
    if (distance(part.position, point) > NEAR + Math.max(...part.size)) continue;
    const { min, max } = boundsOf(part);
    const gap = distance(
      point,
      mapVec3(point, (value, axis) => clamp(value, min[axis], max[axis])),
    );
    if (gap < nearest.gap) nearest = { building: part.buildingId, gap };
  }
  return nearest.building;
}

/** A bit is named after the part that it came from: `id/1`, `id/1/2` and so on. */
function buildingOfPart(project: Project, id: string): string | null {
  const origin = id.replace(/\/\d+$/, '');
  return (
    project.parts.get(id)?.buildingId ?? (origin === id ? null : buildingOfPart(project, origin))
  );
}

/** The building in or at which an event happened; null for one such as a change of wind. */
export function buildingOf(project: Project, event: SimEvent): string | null {
  const about = event.type === 'action' ? event.action : event;
  if ('building' in about) return about.building;
  if ('part' in about) return buildingOfPart(project, about.part);
  if ('a' in about) return buildingOfPart(project, about.a);
  if ('joint' in about) return buildingOfPart(project, project.joints.get(about.joint)?.a ?? '');
  const place =
    ('hit' in event && event.hit) ||
    ('marker' in about && project.markers.get(about.marker)?.position) ||
    ('position' in about && about.position) ||
    ('path' in about && about.path[0]);
  return place ? buildingAt(project, place) : null;
}
