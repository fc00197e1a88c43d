import {
  Anchor,
  ChevronDown,
  ChevronRight,
  Eye,
  EyeOff,
  House,
  Lock,
  LockOpen,
} from 'lucide-react';
import {
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { updateParts } from '../../../shared/authoring/edits/parts';
import { displayName } from '../../../shared/project/project';
import type { Part } from '../../../shared/project/schema';
import {
  CommandButton,
  frameSelection,
  isEditing,
  toggled,
  useEditor,
  useProject,
  useSelection,
  type ScreenPoint,
} from '../../editor';
import { VirtualList } from '../../ui';
import { appearanceOf } from '../../viewport';
import { NEW_BUILDING } from '../build';
import { ContextMenu } from '../select';
import { useOutline } from './outline';

type OutlineRow = { kind: 'building'; id: string; count: number } | { kind: 'part'; id: string };

// Made once, so that React skips them when a row changes.
const GROUNDED = <Anchor className="grounded" aria-label="Grounded" role="img" />;
const FLAGS = {
  hidden: { icons: [<Eye />, <EyeOff />], verbs: ['Hide', 'Show'] },
  locked: { icons: [<LockOpen />, <Lock />], verbs: ['Lock', 'Unlock'] },
};

/** For the mouse. From the keyboard, the Select menu does the same. */
function FlagToggle({ part, flag }: { part: Part; flag: keyof typeof FLAGS }): ReactElement {
  const editor = useEditor();
  const [icon, verb] = [
    FLAGS[flag].icons[Number(part[flag])],
    FLAGS[flag].verbs[Number(part[flag])],
  ];
  function toggle(event: MouseEvent): void {
    event.stopPropagation();
    if (isEditing(editor))
      editor.edit(`${verb} 1 part`, (draft) =>
        updateParts(draft, [part.id], () => ({ [flag]: !part[flag] })),
      );
  }
  return (
    <span className={part[flag] ? 'flag' : 'flag unset'} title={verb} onClick={toggle}>
      {icon}
    </span>
  );
}

function PartLabel({ id }: { id: string }): ReactElement | null {
  const editor = useEditor();
  const part = useProject((project) => project.parts.get(id));
  if (!part) return null;
  return (
    <>
      <i
        className="swatch indented"
        style={{ background: appearanceOf(editor.project, part).color }}
      />
      <span className={part.hidden ? 'grows dim' : 'grows'}>
        {displayName(part)} <small>{part.group}</small>
      </span>
      <FlagToggle part={part} flag="hidden" />
      <FlagToggle part={part} flag="locked" />
      {part.grounded && GROUNDED}
    </>
  );
}

function BuildingLabel({
  id,
  count,
  open,
  onToggle,
}: {
  id: string;
  count: number;
  open: boolean;
  onToggle: () => void;
}): ReactElement {
  const name = useProject((project) => displayName(project.buildings.get(id) ?? { id }));
  const Chevron = open ? ChevronDown : ChevronRight;
  return (
    <>
      <Chevron onClick={onToggle} />
      <House />
      <strong className="grows">{name}</strong>
      <small>{count}</small>
    </>
  );
}

export function OutlinerPanel(): ReactElement {
  const editor = useEditor();
  const buildings = useOutline((state) => state.buildings);
  const selection = useSelection();
  const [filter, setFilter] = useState('');
  const [folded, setFolded] = useState<ReadonlySet<string>>(new Set());
  const [menuAt, setMenuAt] = useState<ScreenPoint | null>(null);
  const anchor = useRef(0);

  const { rows, partRows } = useMemo(() => {
    const words = filter.trim().toLowerCase();
    const all = buildings.flatMap(({ id, parts }): OutlineRow[] => {
      const matching = parts.filter((part) => part.searchText.includes(words));
      const shown = folded.has(id) && !words ? [] : matching;
      if (words && matching.length === 0) return [];
      return [
        { kind: 'building', id, count: matching.length },
        ...shown.map((part) => ({ kind: 'part' as const, id: part.id })),
      ];
    });
    return {
      rows: all,
      partRows: new Map(all.flatMap((row, i) => (row.kind === 'part' ? [[row.id, i]] : []))),
    };
  }, [buildings, filter, folded]);

  const isSelected = (row: OutlineRow): boolean =>
    row.kind === 'part'
      ? selection.parts.has(row.id)
      : selection.parts.size + selection.links.size === 0 && selection.building === row.id;
  const lastPart = [...selection.parts].at(-1);
  const cursor =
    lastPart === undefined ? rows.findIndex(isSelected) : (partRows.get(lastPart) ?? -1);

  function choose(index: number, event: MouseEvent | KeyboardEvent): void {
    const row = rows[index];
    if (!row) return;
    if (!event.shiftKey) anchor.current = index;
    if (row.kind === 'building') return editor.selection.selectBuilding(row.id);
    if (event.ctrlKey || event.metaKey)
      return editor.selection.selectParts(toggled(selection.parts, row.id));
    const range = rows.slice(Math.min(anchor.current, index), Math.max(anchor.current, index) + 1);
    const ids = range.filter(({ kind }) => kind === 'part').map(({ id }) => id);
    editor.selection.selectParts(index < anchor.current ? ids.reverse() : ids);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[cursor];
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp')
      choose(cursor + (event.key === 'ArrowDown' ? 1 : -1), event);
    else if (event.key === 'Enter') frameSelection(editor);
    else if (
      row?.kind === 'building' &&
      event.key === (folded.has(row.id) ? 'ArrowRight' : 'ArrowLeft')
    )
      setFolded(toggled(folded, row.id));
    else if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
  }

  function openMenu(index: number, event: MouseEvent): void {
    event.preventDefault();
    if (!isSelected(rows[index])) choose(index, event);
    const panel = event.currentTarget.closest('.panel')?.getBoundingClientRect();
    if (panel) setMenuAt([event.clientX - panel.left, event.clientY - panel.top]);
  }

  function renderRow(index: number): ReactElement {
    const row = rows[index];
    const open = row.kind === 'building' ? !folded.has(row.id) : undefined;
    return (
      <div
        role="treeitem"
        className="list-row"
        aria-level={row.kind === 'part' ? 2 : 1}
        aria-selected={isSelected(row)}
        aria-expanded={open}
        onClick={(event) => choose(index, event)}
        onDoubleClick={() => frameSelection(editor)}
        onContextMenu={(event) => openMenu(index, event)}
      >
        {row.kind === 'part' ? (
          <PartLabel id={row.id} />
        ) : (
          <BuildingLabel
            {...row}
            open={open ?? false}
            onToggle={() => setFolded(toggled(folded, row.id))}
          />
        )}
      </div>
    );
  }

  return (
    <div className="panel outliner">
      <div className="bar">
        <input
          type="search"
          className="grows"
          aria-label="Filter parts"
          placeholder="Filter parts"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
        <CommandButton id={NEW_BUILDING.id} />
      </div>
      {rows.length === 0 && (
        <p className="empty">
          {filter
            ? 'No part matches the filter.'
            : 'Nothing here yet. Pick a post from the kit and click the ground.'}
        </p>
      )}
      <VirtualList
        role="tree"
        aria-label="Buildings and parts"
        aria-multiselectable
        tabIndex={0}
        count={rows.length}
        reveal={cursor}
        onKeyDown={onKeyDown}
      >
        {renderRow}
      </VirtualList>
      {menuAt && <ContextMenu at={menuAt} onBuilding onClose={() => setMenuAt(null)} />}
    </div>
  );
}
