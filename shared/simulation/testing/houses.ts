import { generateHouse } from '../../authoring/generators/generateHouse';
import type { HouseOptions } from '../../authoring/generators/houseOptions';
import { dot, mean, subtract, type Vec3 } from '../../geometry/vec3';
import { Draft } from '../../project/edit';
import { sortedById } from '../../project/ids';
import { emptyProject, type Project } from '../../project/project';
import type { Building, Part } from '../../project/schema';
import { buildingOf } from '../../testing/projects';
import type { Report } from '../run/report';
import { box, destroy, link } from './runs';

const BLASTED_SECONDS = 0.2;

export const SIDES: Readonly<Record<string, Vec3>> = {
  east: [1, 0, 0],
  west: [-1, 0, 0],
  south: [0, 0, 1],
  north: [0, 0, -1],
};

export function generatedHouse(options: Partial<HouseOptions>): Project {
  const draft = new Draft(emptyProject());
  let count = 0;
  generateHouse(draft, options, (stem) => `${stem}-${count++}`);
  return draft.project;
}

/** Posts 3 m apart and 3 m tall, with beams between them, outer walls, floors and a flat roof. */
export function postAndBeam(
  baysX: number,
  baysZ: number,
  storeys: number,
  fields: object = {},
): Project {
  const parts: object[] = [];
  const links: object[] = [];
  for (let s = 0; s < storeys; s++) {
    for (let i = 0; i <= baysX; i++) {
      for (let k = 0; k <= baysZ; k++) {
        const [x, y, z] = [3 * i - 1.5 * baysX, 3 * s, 3 * k - 1.5 * baysZ];
        const id = (name: string, di = 0, dk = 0, ds = 0): string =>
          `${name}-${s + ds}-${i + di}-${k + dk}`;
        const grounded = s === 0;
        parts.push(box(id('post'), [x, y + 1.5, z], [0.2, 3, 0.2], { health: 200, grounded }));
        if (s > 0) links.push(link(id('post', 0, 0, -1), id('post')));
        for (const [way, di, dk] of [
          ['x', 1, 0],
          ['z', 0, 1],
        ] as const) {
          if (i + di > baysX || k + dk > baysZ) continue;
          const at = (height: number): number[] => [x + 1.5 * di, y + height, z + 1.5 * dk];
          const size = (height: number, thickness: number): number[] =>
            di ? [2.8, height, thickness] : [thickness, height, 2.8];
          const [beam, wall] = [id(`beam-${way}`), id(`wall-${way}`)];
          const posts = [id('post'), id('post', di, dk)];
          parts.push(box(beam, at(2.85), size(0.2, 0.2), { health: 200 }));
          links.push(...posts.map((post) => link(post, beam)));
          if (di ? k % baysZ !== 0 : i % baysX !== 0) continue;
          parts.push(box(wall, at(1.375), size(2.75, 0.05), { grounded }));
          links.push(...[...posts, beam].map((holder) => link(holder, wall, 'SURFACE')));
        }
        if (i === baysX || k === baysZ) continue;
        const deck = id(s === storeys - 1 ? 'roof' : 'floor');
        parts.push(box(deck, [x + 1.5, y + 2.925, z + 1.5], [2.8, 0.05, 2.8]));
        const beams = [id('beam-x'), id('beam-x', 0, 1), id('beam-z'), id('beam-z', 1, 0)];
        links.push(...beams.map((beam) => link(beam, deck, 'SURFACE')));
      }
    }
  }
  return buildingOf({ parts, links, totalHealth: 130, ...fields });
}

function postsAlong(project: Project, side: Vec3): Part[] {
  const posts = sortedById(project.parts.values()).filter(
    ({ id, grounded }) => grounded && id.startsWith('post'),
  );
  const edge = Math.max(...posts.map(({ position }) => dot(position, side)));
  return posts.filter(({ position }) => dot(position, side) > edge - 0.1);
}

/** A stick at the foot of each post along one side, all at once. */
export function sticksAlong(project: Project, side: Vec3, sticks = 1): object[] {
  return postsAlong(project, side).map(({ position: [x, , z] }) => ({
    at: 0,
    type: 'dynamite',
    position: [x + 0.2 * side[0], 0.4, z + 0.2 * side[2]],
    sticks,
  }));
}

/** The same building, compromised by far less damage. */
export function fragile(project: Project): Project {
  return tuned(project, { compromiseThreshold: 0.97 });
}

/** The mean displacement of the parts whose ids start with `roof`. */
export function roofTravel(project: Project, report: Report): Vec3 {
  const roof = [...project.parts.values()].filter(({ id }) => id.startsWith('roof'));
  return mean(roof.map(({ id, position }) => subtract(report.parts[id].position, position)));
}

/** The same project, with these fields on every building. */
export function tuned(project: Project, fields: Partial<Building>): Project {
  const draft = new Draft(project);
  for (const id of project.buildings.keys()) draft.update('buildings', id, fields);
  return draft.project;
}

/** Destroys each post along one side, all at once, and harms nothing else first-hand. */
export function cutAlong(project: Project, side: Vec3): object[] {
  return postsAlong(project, side).map(({ id }) => destroy(id));
}

/** Where the roof parts that outlived the blasts have ended: metres toward a side, and above the ground. */
export function roofRemains(project: Project, report: Report, side: Vec3) {
  const left = [...project.parts.values()].filter(
    ({ id }) => id.startsWith('roof') && (report.parts[id].destroyedAt ?? 1) > BLASTED_SECONDS,
  );
  if (left.length === 0) return null;
  const ends = left.map(({ id }) => report.parts[id].position);
  const travel = subtract(mean(ends), mean(left.map(({ position }) => position)));
  // One that broke on the way down is reported where it broke.
  const whole = ends.filter((_, i) => report.parts[left[i].id].destroyedAt === null);
  return { toward: dot(travel, side), height: mean(whole.length > 0 ? whole : ends)[1] };
}
