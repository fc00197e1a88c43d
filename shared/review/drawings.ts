import { boundsOfPoints, centreOf, type Bounds } from '../geometry/bounds';
import { clamp } from '../geometry/exactMath';
import { boundsOf, solidOf, worldVertices } from '../geometry/solid';
import type { Vec3 } from '../geometry/vec3';
import { PAINT_COLORS, paintLevels } from '../playtest/weakPoints/paint';
import type { WeakPoints } from '../playtest/weakPoints/search';
import { sortedById } from '../project/ids';
import { displayName, nameIn, type Project } from '../project/project';
import { secondsAt } from '../simulation';
import type { Findings } from './findings';
import { markup, type Html } from './html';

/** The line of each version. The second is dashed too, so that colour is not needed. */
export const VERSION_COLORS = ['#b4500a', '#1f62b0'];
/** Pixels: a chart's plot, and the margin round it. */
const PLOT = { width: 260, height: 100, margin: 28 } as const;

const short = (value: number): number => Math.round(value * 100) / 100;

/** One building's integrity through one scenario, in each version that has both. */
export function integrityChart(
  versions: readonly Findings[],
  scenarioId: string,
  building: string,
): Html {
  const { width, height, margin } = PLOT;
  const runs = versions.map(({ scenarios }) =>
    scenarios.find(({ scenario }) => scenario.id === scenarioId),
  );
  const longest = Math.max(1e-3, ...runs.map((run) => run?.scenario.duration ?? 0));
  const x = (seconds: number): number => short(clamp(seconds / longest, 0, 1) * width);
  const y = (integrity: number): number => short((1 - integrity) * height);
  const lines = runs.map((run, i) => {
    const threshold = versions[i].project.buildings.get(building)?.compromiseThreshold;
    if (!run || threshold === undefined) return null;
    const steps = run.result.integrity
      .filter((change) => change.building === building)
      .map(({ tick, integrity }) => `H${x(secondsAt(tick))}V${y(integrity)}`);
    return markup`<g stroke="${VERSION_COLORS[i]}" fill="none">
<path d="M0 ${y(threshold)}H${width}" stroke-dasharray="1 3"/>
<path d="M0 0${[...new Set(steps)].join('')}H${x(run.scenario.duration)}" stroke-width="2" stroke-dasharray="${i === 0 ? 'none' : '6 3'}"/></g>`;
  });
  const name = nameIn(versions[0].project, 'buildings', building);
  return markup`<figure><svg role="img" aria-label="Integrity of ${name}" viewBox="${-margin - 8} -8 ${width + 2 * margin} ${height + margin}" width="${width + 2 * margin}">
<rect width="${width}" height="${height}" fill="#fff" stroke="#d8d2c6"/>${lines}
<text x="-4" y="4" text-anchor="end">100%</text><text x="-4" y="${height + 4}" text-anchor="end">0%</text>
<text y="${height + 15}">0 s</text><text x="${width}" y="${height + 15}" text-anchor="end">${short(longest)} s</text>
</svg><figcaption>${name}</figcaption></figure>`;
}

interface View {
  readonly name: string;
  /** Across and down the page. */
  readonly flatten: (point: Vec3) => readonly [number, number];
}

const VIEWS: readonly View[] = [
  { name: 'From above, north up', flatten: ([x, , z]) => [x, z] },
  { name: 'From the south', flatten: ([x, y]) => [x, -y] },
  { name: 'From the east', flatten: ([, y, z]) => [-z, -y] },
];

/** The convex outline of some points. */
function outline(points: (readonly [number, number])[]): string {
  const sorted = points.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const halves = [sorted, sorted.toReversed()].map((side) => {
    const kept: (readonly [number, number])[] = [];
    for (const [x, y] of side) {
      while (kept.length > 1) {
        const [[ax, ay], [bx, by]] = kept.slice(-2);
        if ((bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-9) break;
        kept.pop();
      }
      kept.push([x, y]);
    }
    return kept.slice(0, -1);
  });
  return halves
    .flat()
    .map((point) => point.map(short).join())
    .join(' ');
}

function frameOf(bounds: Bounds, { flatten }: View): string {
  const [a, b] = [flatten(bounds.min), flatten(bounds.max)];
  const corner = [0, 1].map((axis) => Math.min(a[axis], b[axis]) - 0.5);
  const size = [0, 1].map((axis) => Math.abs(a[axis] - b[axis]) + 1);
  return [...corner, ...size].map(short).join(' ');
}

/** The searched buildings as seen through, with the parts where a stick does most on top. */
export function weakPointMap(project: Project, { paint, solutions }: WeakPoints): Html {
  const levels = paintLevels(paint);
  const searched = new Set([...paint.keys()].map((id) => project.parts.get(id)?.buildingId));
  const parts = sortedById(project.parts.values())
    .filter(({ buildingId }) => searched.has(buildingId))
    .sort((a, b) => (levels.get(a.id) ?? -1) - (levels.get(b.id) ?? -1));
  if (parts.length === 0) return markup``;
  const bounds = boundsOfPoints(parts.map(boundsOf).flatMap(({ min, max }) => [min, max]));
  const charges = (solutions.at(0)?.scenario.actions ?? []).map((action) =>
    'position' in action ? action.position : centreOf(bounds),
  );
  return markup`<div class="map">${VIEWS.map(
    (
      view,
    ) => markup`<figure><svg role="img" aria-label="Weak points: ${view.name}" viewBox="${frameOf(bounds, view)}">
${parts.map((part) => {
  const level = levels.get(part.id);
  const look =
    level === undefined
      ? markup`fill="#b5afa3" opacity=".15"`
      : markup`fill="${PAINT_COLORS[level]}" opacity=".8"`;
  return markup`<polygon points="${outline(worldVertices(solidOf(part)).map(view.flatten))}" ${look}><title>${displayName(part)}</title></polygon>`;
})}
${charges.map(view.flatten).map(([x, y]) => markup`<circle cx="${short(x)}" cy="${short(y)}" r=".3" fill="#d01818" stroke="#fff" stroke-width=".1"/>`)}
</svg><figcaption>${view.name}</figcaption></figure>`,
  )}</div>`;
}
