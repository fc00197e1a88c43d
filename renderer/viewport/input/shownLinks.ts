import { nearestPoint, type Solid } from '../../../shared/geometry/solid';
import { lerp, type Vec3 } from '../../../shared/geometry/vec3';
import { linksOf } from '../../../shared/project/derived';
import { linkKey } from '../../../shared/project/project';
import type { Link } from '../../../shared/project/schema';
import type { SimEvent } from '../../../shared/simulation';
import { isEditing, projectState, type Editor, type StagedPart } from '../../editor';

/** A link is drawn from each part's centre to a bead where they meet, so that it runs inside the parts. */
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

export function showsAllLinks(editor: Editor): boolean {
  const linking = isEditing(editor) && editor.tools.state.editTool.showsLinks;
  return linking || editor.view.state.showAllLinks;
}

/** The colours of the first feature that is colouring links, if any is. */
export function featureLinkColors(editor: Editor): ReadonlyMap<string, string> | null {
  return editor.features.map(({ linkColors }) => linkColors?.(editor)).find(Boolean) ?? null;
}

const brokenState = projectState({ events: [] as readonly SimEvent[], keys: new Set<string>() });

/** The keys of the links broken by the moment that is shown. The same set until it changes. */
export function brokenLinkKeys(editor: Editor): ReadonlySet<string> {
  const { events } = editor.play.state;
  const known = brokenState(editor).state;
  if (events === known.events) return known.keys;
  const breaks = events.filter((event) => event.type === 'link_broken');
  const unchanged = breaks.length === known.keys.size;
  const keys = unchanged ? known.keys : new Set(breaks.map(({ a, b }) => linkKey(a, b)));
  brokenState(editor).setState({ events, keys });
  return keys;
}

function candidates(editor: Editor): Iterable<[string, Link]> {
  const project = editor.project;
  const colored = featureLinkColors(editor);
  if (!colored && showsAllLinks(editor)) return project.links;
  const { parts, links } = editor.selection.state;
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

/** Null unless both of its ends are standing and in sight. */
export function routeOf({ stage }: Editor, key: string, link: Link): ShownLink | null {
  const [a, b] = [stage.get(link.a), stage.get(link.b)];
  const holds = (end: StagedPart | undefined): end is StagedPart =>
    end?.state === 'standing' && stage.isShown(end);
  return holds(a) && holds(b) ? route(key, link, a, b) : null;
}

export function shownLinks(editor: Editor): ShownLink[] {
  const { linkTypes } = editor.view.state;
  const broken = brokenLinkKeys(editor);
  const shown: ShownLink[] = [];
  for (const [key, link] of candidates(editor)) {
    const routed = linkTypes.has(link.type) && !broken.has(key) && routeOf(editor, key, link);
    if (routed) shown.push(routed);
  }
  return shown;
}
