import { partsByStorey } from '../../../shared/authoring/analysis/storeys';
import { linksOf, otherEnd, roleOf, type Role } from '../../../shared/project/derived';
import { compareIds } from '../../../shared/project/ids';
import { displayName, type Project } from '../../../shared/project/project';
import { CONNECTION_TYPES, type ConnectionType, type Part } from '../../../shared/project/schema';

/** Metres. Parts whose centres are within this of a row's lowest share the row. */
const ROW_DEPTH = 0.6;
/** Pixels. */
export const NODE = { width: 72, height: 18 };
const CELL = { width: 80, height: 30 };
const GUTTER = 84;

/** One part, or a folded group or storey. */
export interface GraphNode {
  readonly key: string;
  readonly name: string;
  readonly parts: readonly Part[];
  /** What unfolds it. */
  readonly fold?: string;
  /** Pixels to its centre. */
  readonly x: number;
  readonly y: number;
}

export interface GraphEdge {
  readonly from: GraphNode;
  readonly to: GraphNode;
  /** The links that it stands for, and the strongest of their types. */
  readonly keys: string[];
  type: ConnectionType;
}

export interface Band {
  readonly name: string;
  readonly fold: string;
  readonly isFolded: boolean;
  readonly top: number;
}

export interface GraphLayout {
  /** From the top down, each from left to right. */
  readonly rows: readonly (readonly GraphNode[])[];
  readonly bands: readonly Band[];
  readonly edges: readonly GraphEdge[];
  readonly nodeOf: ReadonlyMap<string, GraphNode>;
  /** The groups that are unfolded. */
  readonly openGroups: readonly { readonly name: string; readonly fold: string }[];
  readonly height: number;
}

export interface GraphOptions {
  readonly roles: ReadonlySet<Role>;
  /** Storeys start unfolded and groups folded. These are the other way. */
  readonly flipped: ReadonlySet<string>;
  readonly width: number;
}

type Unplaced = Omit<GraphNode, 'x' | 'y'>;

function meanOf({ parts }: Unplaced, axis: number): number {
  return parts.reduce((sum, { position }) => sum + position[axis], 0) / parts.length;
}

/** By height from the top down, and within a level from west to east, so that what is near stays near. */
function levelsOf(nodes: readonly Unplaced[]): Unplaced[][] {
  const levels: Unplaced[][] = [];
  for (const node of nodes.toSorted(
    (a, b) => meanOf(a, 1) - meanOf(b, 1) || compareIds(a.key, b.key),
  )) {
    const level = levels.at(-1);
    if (level && meanOf(node, 1) - meanOf(level[0], 1) <= ROW_DEPTH) level.push(node);
    else levels.push([node]);
  }
  return levels.reverse();
}

/** A level too long for one row is cut into rows from north to south. */
function rowsOf(level: readonly Unplaced[], most: number): Unplaced[][] {
  const count = Math.ceil(level.length / most);
  const each = Math.ceil(level.length / count);
  const byDepth = level.toSorted((a, b) => meanOf(a, 2) - meanOf(b, 2));
  return Array.from({ length: count }, (_, i) =>
    byDepth.slice(i * each, (i + 1) * each).sort((a, b) => meanOf(a, 0) - meanOf(b, 0)),
  ).filter((row) => row.length > 0);
}

function edgesAmong(project: Project, nodeOf: ReadonlyMap<string, GraphNode>): GraphEdge[] {
  const edges = new Map<string, GraphEdge>();
  for (const [id, from] of nodeOf) {
    for (const { key, link } of linksOf(project, id)) {
      const to = nodeOf.get(otherEnd(link, id));
      if (!to || compareIds(from.key, to.key) >= 0) continue;
      const pair = JSON.stringify([from.key, to.key]);
      const edge = edges.get(pair) ?? { from, to, keys: [], type: link.type };
      if (CONNECTION_TYPES.indexOf(link.type) < CONNECTION_TYPES.indexOf(edge.type))
        edge.type = link.type;
      edge.keys.push(key);
      edges.set(pair, edge);
    }
  }
  return [...edges.values()];
}

/** A band for each storey, with the roof at the top. A group shows whole, whatever its parts' roles. */
export function layOutGraph(
  project: Project,
  parts: readonly Part[],
  { roles, flipped, width }: GraphOptions,
): GraphLayout {
  const room = Math.max(CELL.width, width - GUTTER);
  const rows: GraphNode[][] = [];
  const bands: Band[] = [];
  const openGroups: { name: string; fold: string }[] = [];

  function nodesOf(members: readonly Part[]): Unplaced[] {
    const groups = new Map<string, Part[]>();
    const loose: Part[] = [];
    for (const part of members) {
      if (part.group !== undefined)
        groups.set(part.group, [...(groups.get(part.group) ?? []), part]);
      else if (roles.has(roleOf(project, part.id))) loose.push(part);
    }
    const folded: Unplaced[] = [];
    for (const [name, grouped] of groups) {
      const fold = `group ${name}`;
      if (flipped.has(fold)) {
        openGroups.push({ name, fold });
        loose.push(...grouped);
      } else folded.push({ key: fold, fold, name, parts: grouped });
    }
    return [
      ...folded,
      ...loose.map((part) => ({ key: `part ${part.id}`, name: displayName(part), parts: [part] })),
    ];
  }

  for (const storey of partsByStorey(parts).reverse()) {
    const fold = `storey ${storey.name}`;
    const isFolded = flipped.has(fold);
    const nodes = isFolded ? [{ key: fold, fold, ...storey }] : nodesOf(storey.parts);
    if (nodes.length === 0) continue;
    bands.push({ name: storey.name, fold, isFolded, top: rows.length * CELL.height });
    for (const row of levelsOf(nodes).flatMap((level) =>
      rowsOf(level, Math.floor(room / CELL.width)),
    )) {
      const y = (rows.length + 0.5) * CELL.height;
      rows.push(
        row.map((node, i) => ({ ...node, x: GUTTER + (room * (i + 0.5)) / row.length, y })),
      );
    }
  }
  const nodeOf = new Map(
    rows.flat().flatMap((node) => node.parts.map(({ id }) => [id, node] as const)),
  );
  return {
    rows,
    bands,
    nodeOf,
    openGroups,
    edges: edgesAmong(project, nodeOf),
    height: rows.length * CELL.height,
  };
}
