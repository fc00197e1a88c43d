import {
  useCallback,
  useDeferredValue,
  useMemo,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { partsOf, type Role } from '../../../shared/project/derived';
import { toggled, useEditor, useSelection, useSettledProject, type Editor } from '../../editor';
import { capitalised } from '../../ui';
import { Highlights, WholeGraph } from './GraphDrawing';
import { layOutGraph, type GraphLayout } from './graphLayout';
import { ROLE_TINTS } from './overlays';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function moveSelection(editor: Editor, { rows, nodeOf }: GraphLayout, event: KeyboardEvent): void {
  if (!Object.hasOwn(ARROWS, event.key)) return;
  event.preventDefault();
  const [across, down] = ARROWS[event.key];
  const from = nodeOf.get([...editor.selection.state.parts].at(-1) ?? '');
  const level = from ? rows.findIndex((row) => row.includes(from)) : -1;
  const row = rows[from ? level + down : 0] ?? [];
  const [nearest] = row.toSorted(
    (a, b) => Math.abs(a.x - (from?.x ?? 0)) - Math.abs(b.x - (from?.x ?? 0)),
  );
  const next = row[row.indexOf(nearest) + (from ? across : 0)];
  if (next) editor.selection.selectParts(next.parts.map(({ id }) => id));
}

/** The selected building's links, laid out by storey and height. */
export function GraphPanel(): ReactElement {
  const editor = useEditor();
  // Deferred, so that an edit in the viewport never waits for the layout.
  const project = useDeferredValue(useSettledProject());
  const building = useSelection((state) => state.building);
  const [roles, setRoles] = useState<ReadonlySet<Role>>(new Set(['frame']));
  const [flipped, setFlipped] = useState<ReadonlySet<string>>(new Set());
  const [width, setWidth] = useState(0);
  const flip = useCallback((fold: string) => setFlipped((before) => toggled(before, fold)), []);
  const measure = useCallback((element: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const layout = useMemo(
    () => layOutGraph(project, partsOf(project, building ?? ''), { roles, flipped, width }),
    [project, building, roles, flipped, width],
  );
  return (
    <div className="graph">
      <div className="graph-roles scrolls" role="group" aria-label="Roles shown">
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
        <small className="grounded">Green: grounded</small>
        {layout.openGroups.map(({ name, fold }) => (
          <button
            key={fold}
            className="quiet"
            aria-label={`Fold ${name}`}
            title={`Fold ${name}`}
            onClick={() => flip(fold)}
          >
            <span className="grows">▾ {name}</span>
          </button>
        ))}
      </div>
      <div
        ref={measure}
        className="scrolls graph-sheet"
        role="application"
        aria-label="Link graph. Arrow keys move the selection."
        tabIndex={0}
        onKeyDown={(event) => moveSelection(editor, layout, event)}
      >
        {layout.rows.length === 0 && (
          <p className="empty">
            This building has no parts with these roles. Link some, or press K to auto-link.
          </p>
        )}
        <div style={{ height: layout.height }}>
          <WholeGraph project={project} layout={layout} flip={flip} />
          <Highlights layout={layout} />
        </div>
      </div>
    </div>
  );
}
