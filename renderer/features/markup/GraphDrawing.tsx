import { memo, useEffect, useRef, type MouseEvent, type ReactElement } from 'react';
import { roleOf } from '../../../shared/project/derived';
import type { Project } from '../../../shared/project/project';
import { frameSelection, useEditor, useFeedback, useSelection } from '../../editor';
import { LINK_STYLES } from '../../viewport';
import { NODE, type GraphEdge, type GraphLayout, type GraphNode } from './graphLayout';
import { ROLE_TINTS } from './overlays';

function boxOf({ x, y }: GraphNode): { left: number; top: number; width: number; height: number } {
  return { left: x - NODE.width / 2, top: y - NODE.height / 2, ...NODE };
}

function Edge({ edge: { from, to, keys, type } }: { edge: GraphEdge }): ReactElement {
  const editor = useEditor();
  const { color, dashEvery, dashShare = 0 } = LINK_STYLES[type];
  // Along a row it bows, or it would hide behind the nodes between its ends.
  const bow = from.y === to.y ? NODE.height * 1.5 : 0;
  return (
    <path
      d={`M${from.x} ${from.y}Q${(from.x + to.x) / 2} ${(from.y + to.y) / 2 - bow} ${to.x} ${to.y}`}
      stroke={color}
      strokeDasharray={dashEvery && `${dashEvery * dashShare + 1} ${dashEvery / 2}`}
      onClick={() => editor.selection.selectLinks(keys)}
    />
  );
}

interface DrawingProps {
  readonly project: Project;
  readonly layout: GraphLayout;
  readonly flip: (fold: string) => void;
}

function Node({
  node,
  project,
  flip,
}: Omit<DrawingProps, 'layout'> & { node: GraphNode }): ReactElement {
  const editor = useEditor();
  const { name, parts, fold } = node;
  function choose({ shiftKey }: MouseEvent): void {
    const kept = shiftKey ? editor.selection.state.parts : [];
    const ids = parts.map(({ id }) => id);
    const others = [...kept].filter((id) => !ids.includes(id));
    editor.selection.selectParts(others.length < [...kept].length ? others : [...others, ...ids]);
  }
  function unfold(event: MouseEvent): void {
    event.stopPropagation();
    if (fold) flip(fold);
  }
  return (
    <div
      className={`node ${parts.some(({ grounded }) => grounded) ? 'footed' : ''}`}
      title={fold ? `${name}: ${parts.length} parts` : name}
      style={{
        ...boxOf(node),
        borderLeftColor: fold ? undefined : ROLE_TINTS[roleOf(project, parts[0].id)].color,
      }}
      onClick={choose}
      onDoubleClick={() => frameSelection(editor)}
      onPointerEnter={() => editor.feedback.setState({ hoveredPart: parts[0].id })}
      onPointerLeave={() => editor.feedback.setState({ hoveredPart: null })}
    >
      {fold && (
        <button className="plain" aria-label={`Unfold ${name}`} onClick={unfold}>
          ▸
        </button>
      )}
      <span className="grows">{name}</span>
    </div>
  );
}

/** Redrawn only when the building changes, not when the selection does. */
export const WholeGraph = memo(function WholeGraph({
  project,
  layout,
  flip,
}: DrawingProps): ReactElement {
  return (
    <>
      {layout.bands.map(({ name, fold, isFolded, top }) => (
        <div key={fold} className="band" style={{ top }}>
          <button className="quiet" aria-expanded={!isFolded} onClick={() => flip(fold)}>
            {isFolded ? '▸' : '▾'} {name}
          </button>
        </div>
      ))}
      <svg aria-hidden>
        {layout.edges.map((edge) => (
          <Edge key={edge.keys[0]} edge={edge} />
        ))}
      </svg>
      {layout.rows.flat().map((node) => (
        <Node key={node.key} node={node} project={project} flip={flip} />
      ))}
    </>
  );
});

/** The selected and hovered nodes, with their links and what is at the other ends. */
export function Highlights({ layout }: { layout: GraphLayout }): ReactElement {
  const { parts, links } = useSelection();
  const hovered = useFeedback((state) => layout.nodeOf.get(state.hoveredPart ?? ''));
  const selected = new Set([...parts].flatMap((id) => layout.nodeOf.get(id) ?? []));
  const isLit = (node: GraphNode): boolean => node === hovered || selected.has(node);
  const lit = layout.edges.filter(
    ({ from, to, keys }) => isLit(from) || isLit(to) || keys.some((key) => links.has(key)),
  );
  const ringed = new Set([...selected, ...lit.flatMap(({ from, to }) => [from, to])]);
  const last = [...selected].at(-1);
  const lastRing = useRef<HTMLDivElement>(null);
  useEffect(() => void lastRing.current?.scrollIntoView({ block: 'nearest' }), [last?.key]);
  return (
    <>
      <svg className="lit" aria-hidden>
        {lit.map((edge) => (
          <Edge key={edge.keys[0]} edge={edge} />
        ))}
      </svg>
      {[...ringed].map((node) => (
        <div
          key={node.key}
          ref={node === last ? lastRing : undefined}
          className={selected.has(node) ? 'ring selected' : 'ring'}
          style={boxOf(node)}
        />
      ))}
    </>
  );
}
