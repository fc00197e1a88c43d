import {
  memo,
  useDeferredValue,
  useMemo,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from 'react';
import {
  linksOf,
  partsOf,
  roleOf,
  type KeyedLink,
  type Role,
} from '../../../shared/project/derived';
import { displayName, type Project } from '../../../shared/project/project';
import type { Part } from '../../../shared/project/schema';
import {
  frameSelection,
  toggled,
  useDocument,
  useEditor,
  useFeedback,
  useSelection,
  type Editor,
} from '../../editor';
import { capitalised, rounded } from '../../ui';
import { LINK_STYLES } from '../../viewport';
import { layOutByHeight, type GraphLayout } from './graphLayout';
import { ROLE_TINTS } from './overlays';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface GraphProps {
  readonly project: Project;
  readonly layout: GraphLayout;
}

function at(layout: GraphLayout, id: string): [string, string] | undefined {
  const spot = layout.spots.get(id);
  return spot && [`${spot[0] * 100}%`, `${(1 - spot[1]) * 100}%`];
}

function Edge({
  layout,
  keyed: { key, link },
  lit,
}: {
  layout: GraphLayout;
  keyed: KeyedLink;
  lit?: boolean;
}): ReactElement | null {
  const editor = useEditor();
  const [from, to] = [at(layout, link.a), at(layout, link.b)];
  const { color, dashEvery, dashShare = 0 } = LINK_STYLES[link.type];
  if (!from || !to) return null;
  return (
    <line
      className={lit ? 'lit' : ''}
      x1={from[0]}
      y1={from[1]}
      x2={to[0]}
      y2={to[1]}
      stroke={color}
      strokeDasharray={dashEvery && `${dashEvery * dashShare + 1} ${dashEvery / 2}`}
      onClick={() => editor.selection.selectLinks([key])}
    />
  );
}

/** Redrawn only when the building changes, not when the selection does. */
const WholeGraph = memo(function WholeGraph({ project, layout }: GraphProps): ReactElement {
  const editor = useEditor();
  const parts = layout.rows.flat();
  const choose = (event: MouseEvent, { id }: Part): void =>
    editor.selection.selectParts(event.shiftKey ? toggled(editor.selection.state.parts, id) : [id]);
  return (
    <>
      {parts
        .flatMap(({ id }) => linksOf(project, id).filter(({ link }) => link.a === id))
        .map((keyed) => (
          <Edge key={keyed.key} layout={layout} keyed={keyed} />
        ))}
      {parts.map((part) => (
        <circle
          key={part.id}
          className={part.grounded ? 'node footed' : 'node'}
          cx={at(layout, part.id)?.[0]}
          cy={at(layout, part.id)?.[1]}
          fill={ROLE_TINTS[roleOf(project, part.id)].color}
          onClick={(event) => choose(event, part)}
          onDoubleClick={() => frameSelection(editor)}
          onPointerEnter={() => editor.feedback.setState({ hoveredPart: part.id })}
          onPointerLeave={() => editor.feedback.setState({ hoveredPart: null })}
        >
          <title>{displayName(part)}</title>
        </circle>
      ))}
    </>
  );
});

function Highlights({ project, layout }: GraphProps): ReactElement {
  const { parts, links } = useSelection();
  const hovered = useFeedback((state) => state.hoveredPart);
  const ids = [...new Set(hovered === null ? parts : [...parts, hovered])];
  const lit = new Map(ids.flatMap((id) => linksOf(project, id)).map((keyed) => [keyed.key, keyed]));
  for (const key of links) {
    const link = project.links.get(key);
    if (link) lit.set(key, { key, link });
  }
  return (
    <g className="highlights">
      {[...lit.values()].map((keyed) => (
        <Edge key={keyed.key} layout={layout} keyed={keyed} lit />
      ))}
      {ids.map(
        (id) =>
          at(layout, id) && (
            <circle
              key={id}
              className={parts.has(id) ? 'ring selected' : 'ring'}
              cx={at(layout, id)?.[0]}
              cy={at(layout, id)?.[1]}
            />
          ),
      )}
    </g>
  );
}

function moveSelection(editor: Editor, { rows, spots }: GraphLayout, event: KeyboardEvent): void {
  if (!Object.hasOwn(ARROWS, event.key) || rows.length === 0) return;
  event.preventDefault();
  const [across, up] = ARROWS[event.key];
  const [x, y] = spots.get([...editor.selection.state.parts].at(-1) ?? '') ?? [0, 0];
  const row = rows[Math.floor(y * rows.length) + up];
  const next = row?.[Math.floor(x * row.length) + across];
  if (next) editor.selection.selectParts([next.id]);
}

/** The selected building's links, laid out by height. */
export function GraphPanel(): ReactElement {
  const editor = useEditor();
  // Deferred, so that a drag in the viewport never waits for the layout.
  const project = useDeferredValue(useDocument((state) => state.project));
  const building = useSelection((state) => state.building);
  const [roles, setRoles] = useState<ReadonlySet<Role>>(new Set(['frame']));
  const layout = useMemo(
    () =>
      layOutByHeight(
        project,
        partsOf(project, building ?? '').filter((part) => roles.has(roleOf(project, part.id))),
      ),
    [project, building, roles],
  );
  return (
    <div className="graph">
      <div className="graph-roles" role="group" aria-label="Roles shown">
        {(Object.keys(ROLE_TINTS) as Role[]).map((role) => (
          <button
            key={role}
            className="quiet"
            aria-pressed={roles.has(role)}
            onClick={() => setRoles(toggled(roles, role))}
          >
            <i className="swatch" style={{ background: ROLE_TINTS[role].color }} />{' '}
            {capitalised(role)}
          </button>
        ))}
        <small>Ringed: grounded</small>
      </div>
      <div className="graph-heights" aria-hidden>
        {layout.rows.map(([lowest], i, rows) => (
          <small key={lowest.id}>
            {i % Math.ceil(rows.length / 8) === 0 && `${rounded(lowest.position[1], 1)} m`}
          </small>
        ))}
      </div>
      {layout.rows.length === 0 ? (
        <p className="empty">
          This building has no parts with these roles. Link some, or press K to auto-link.
        </p>
      ) : (
        <svg
          role="application"
          aria-label="Link graph. Arrow keys move the selection."
          tabIndex={0}
          onKeyDown={(event) => moveSelection(editor, layout, event)}
        >
          <WholeGraph project={project} layout={layout} />
          <Highlights project={project} layout={layout} />
        </svg>
      )}
    </div>
  );
}
