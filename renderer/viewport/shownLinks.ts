import { nearestPoint, type Solid } from '../../shared/geometry/solid';
import { lerp, type Vec3 } from '../../shared/geometry/vec3';
import { linksOf } from '../../shared/project/derived';
import type { Link } from '../../shared/project/schema';
import { featureLinkColors } from '../features/feature';
import { brokenLinkKeys } from '../features/loads/playLoads';
import { usePlay } from '../play/playStore';
import { currentProject } from '../stores/document';
import { useSelection } from '../stores/selection';
import { useView } from '../stores/view';
import { useTools } from '../tools/toolStore';
import { stage, type StagedPart } from './stage';

/** A link is drawn from each part's centre to a bead where they meet, so it follows the timbers. */
export interface ShownLink {
  readonly key: string;
  readonly link: Link;
  readonly a: StagedPart;
  readonly b: StagedPart;
  readonly bead: Vec3;
}

/** Metres. Links this close behind a surface are drawn, and picked, as if on it. */
export const SHOW_THROUGH = 0.45;

const routes = new WeakMap<Link, ShownLink>();

/** Near where two solids meet. Starting from the smaller one's centre keeps it inside their contact. */
export function beadBetween(a: Solid, b: Solid, firstIsSmaller: boolean): Vec3 {
  const [small, large] = firstIsSmaller ? [a, b] : [b, a];
  const onSmall = nearestPoint(small, nearestPoint(large, small.position));
  return lerp(onSmall, nearestPoint(large, onSmall), 0.5);
}

function route(key: string, link: Link, a: StagedPart, b: StagedPart): ShownLink {
  const known = routes.get(link);
  if (known?.a === a && known.b === b) return known;
  const shown = { key, link, a, b, bead: beadBetween(a.solid, b.solid, a.radius <= b.radius) };
  routes.set(link, shown);
  return shown;
}

export function showsAllLinks(): boolean {
  const linking = useTools.getState().tool === 'link' && usePlay.getState().phase === 'editing';
  return linking || useView.getState().showAllLinks;
}

function candidates(): Iterable<[string, Link]> {
  const project = currentProject();
  const colored = featureLinkColors();
  if (!colored && showsAllLinks()) return project.links;
  const { parts, links } = useSelection.getState();
  const chosen = new Map<string, Link>();
  for (const id of colored ? [] : parts) {
    for (const { key, link } of linksOf(project, id)) chosen.set(key, link);
  }
  for (const key of [...links, ...(colored?.keys() ?? [])]) {
    const link = project.links.get(key);
    if (link) chosen.set(key, link);
  }
  return chosen;
}

export function shownLinks(): ShownLink[] {
  const { linkTypes } = useView.getState();
  const holds = (end: StagedPart | undefined): end is StagedPart =>
    end?.state === 'standing' && stage.isShown(end);
  const broken = brokenLinkKeys();
  const shown: ShownLink[] = [];
  for (const [key, link] of candidates()) {
    const [a, b] = [stage.get(link.a), stage.get(link.b)];
    if (linkTypes.has(link.type) && !broken.has(key) && holds(a) && holds(b))
      shown.push(route(key, link, a, b));
  }
  return shown;
}
