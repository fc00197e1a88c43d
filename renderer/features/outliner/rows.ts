import { hookFor, projectState, type Editor, type Selection } from '../../editor';
import { matchesFilter } from '../select';
import { outlineState, type OutlineNode } from './outline';

/** A building with more parts than this starts with its storeys folded. */
const MOST_UNFOLDED = 60;

export interface OutlineRow {
  /** Under a filter, it holds only the parts that match. */
  readonly node: OutlineNode;
  readonly depth: number;
  readonly open: boolean;
}

interface TreeState {
  /** By key: the nodes that have been folded or unfolded. */
  readonly opened: ReadonlyMap<string, boolean>;
  /** The key of the row that stands for the selection. */
  readonly cursor: string | null;
}

export const treeState = projectState<TreeState>({ opened: new Map(), cursor: null });
export const useTree = hookFor(treeState);

function filtered(node: OutlineNode, filter: string): OutlineNode[] {
  if (node.kind === 'part') return matchesFilter(node.parts[0], filter) ? [node] : [];
  const children = node.children.flatMap((child) => filtered(child, filter));
  return children.length > 0
    ? [{ ...node, children, parts: children.flatMap(({ parts }) => parts) }]
    : [];
}

/** A filter unfolds everything that it matches. */
export function rowsOf(
  buildings: readonly OutlineNode[],
  opened: TreeState['opened'],
  filter: string,
): OutlineRow[] {
  const isFiltered = filter.trim() !== '';
  const rows: OutlineRow[] = [];
  function list(node: OutlineNode, depth: number, isSmall: boolean): void {
    const usually = node.kind === 'building' || (node.kind === 'storey' && isSmall);
    const open = isFiltered || (opened.get(node.key) ?? usually);
    rows.push({ node, depth, open });
    if (open) for (const child of node.children) list(child, depth + 1, isSmall);
  }
  for (const building of isFiltered ? buildings.flatMap((one) => filtered(one, filter)) : buildings)
    list(building, 0, building.parts.length <= MOST_UNFOLDED);
  return rows;
}

export function setOpen(editor: Editor, key: string, open: boolean): void {
  treeState(editor).setState(({ opened }) => ({ opened: new Map(opened).set(key, open) }));
}

export function idsIn({ parts }: OutlineNode): string[] {
  return parts.map(({ id }) => id);
}

export function isSelected(node: OutlineNode, { parts, links, building }: Selection): boolean {
  if (node.kind === 'building')
    return parts.size + links.size === 0 && building === node.buildingId;
  return node.parts.length <= parts.size && node.parts.every(({ id }) => parts.has(id));
}

/** The way down to the last selected part, or to the storey or group of it that is selected whole. */
export function pathToSelection(editor: Editor): OutlineNode[] {
  const selection = editor.selection.state;
  const last = [...selection.parts].at(-1);
  const home = editor.project.parts.get(last ?? '')?.buildingId ?? selection.building;
  const path = outlineState(editor).state.buildings.filter(({ buildingId }) => buildingId === home);
  for (const node of path) {
    if (node.parts.length > 1 && isSelected(node, selection)) break;
    const next = node.children.find(({ parts }) => parts.some(({ id }) => id === last));
    if (next) path.push(next);
  }
  return path;
}

/** Unfolds the tree as far as the selection, and puts the cursor on it. */
export function revealSelection(editor: Editor): void {
  const path = pathToSelection(editor);
  const { opened } = treeState(editor).state;
  const closed = path.slice(0, -1).filter(({ key }) => !opened.get(key));
  treeState(editor).setState({
    cursor: path.at(-1)?.key ?? null,
    opened:
      closed.length > 0
        ? new Map([...opened, ...closed.map(({ key }) => [key, true] as const)])
        : opened,
  });
}
