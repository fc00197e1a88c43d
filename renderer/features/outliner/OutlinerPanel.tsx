import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type DragEvent,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from 'react';
import {
  CommandButton,
  frameSelection,
  useEditor,
  useSelection,
  type ScreenPoint,
} from '../../editor';
import { VirtualList } from '../../ui';
import { NEW_BUILDING } from '../build';
import { ContextMenu, filterState, useFilter } from '../select';
import { useOutline, type OutlineNode } from './outline';
import { RowLabel } from './RowLabel';
import { idsIn, isSelected, revealSelection, rowsOf, setOpen, treeState, useTree } from './rows';
import { drop, dropEffect } from './treeEdits';

/** Pixels. */
const INDENT = 10;

export function OutlinerPanel(): ReactElement {
  const editor = useEditor();
  const { buildings } = useOutline();
  const { opened, cursor: cursorKey } = useTree();
  const { text: filter } = useFilter();
  const selection = useSelection();
  const [menuAt, setMenuAt] = useState<ScreenPoint | null>(null);
  const [dropOn, setDropOn] = useState<{ key: string; effect: string } | null>(null);
  const anchor = useRef(0);
  const dragged = useRef<OutlineNode | null>(null);
  const choosing = useRef(false);

  useEffect(() => {
    revealSelection(editor);
    return editor.selection.subscribe(({ parts, building }, before) => {
      // A row that is chosen here is in sight already, and deselecting leaves the list where it is.
      if (!choosing.current && (parts.size > 0 || building !== before.building))
        revealSelection(editor);
    });
  }, [editor]);

  const rows = useMemo(() => rowsOf(buildings, opened, filter), [buildings, opened, filter]);
  const cursor = rows.findIndex(({ node }) => node.key === cursorKey);

  function select(index: number, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
    const { node } = rows[index];
    if (ctrlKey || metaKey) {
      const ids = new Set(idsIn(node));
      const others = [...selection.parts].filter((id) => !ids.has(id));
      const had = node.parts.every(({ id }) => selection.parts.has(id));
      return editor.selection.selectParts(had ? others : [...others, ...ids]);
    }
    if (node.kind === 'building' && !shiftKey)
      return editor.selection.selectBuilding(node.buildingId);
    const range = rows.slice(Math.min(anchor.current, index), Math.max(anchor.current, index) + 1);
    // An unfolded row within a range stands only for those of its rows that are in it too.
    const ids = range.flatMap((row) =>
      row.open && row.node.children.length > 0 && row.node !== node ? [] : idsIn(row.node),
    );
    editor.selection.selectParts(index < anchor.current ? ids.reverse() : ids);
  }

  function choose(index: number, event: MouseEvent | KeyboardEvent): void {
    if (!rows[index]) return;
    if (!event.shiftKey) anchor.current = index;
    choosing.current = true;
    select(index, event);
    choosing.current = false;
    treeState(editor).setState({ cursor: rows[index].node.key });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[cursor];
    const isBranch = row && row.node.kind !== 'part';
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp')
      choose(cursor + (event.key === 'ArrowDown' ? 1 : -1), event);
    else if (event.key === 'Home' || event.key === 'End')
      choose(event.key === 'Home' ? 0 : rows.length - 1, event);
    else if (event.key === 'Enter') frameSelection(editor);
    else if (isBranch && event.key === (row.open ? 'ArrowLeft' : 'ArrowRight'))
      setOpen(editor, row.node.key, !row.open);
    else if (row && event.key === 'ArrowLeft')
      choose(
        rows.findLastIndex(({ depth }, i) => i < cursor && depth < row.depth),
        event,
      );
    else if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
  }

  function openMenu(index: number, event: MouseEvent): void {
    event.preventDefault();
    if (!isSelected(rows[index].node, selection)) choose(index, event);
    const panel = event.currentTarget.closest('.panel')?.getBoundingClientRect();
    if (panel) setMenuAt([event.clientX - panel.left, event.clientY - panel.top]);
  }

  function dragOver(node: OutlineNode, event: DragEvent): void {
    const effect = dragged.current && dropEffect(editor, dragged.current, node);
    if (effect) event.preventDefault();
    if (dropOn?.key !== (effect ? node.key : undefined))
      setDropOn(effect ? { key: node.key, effect } : null);
  }

  function endDrag(on?: OutlineNode): void {
    if (on && dragged.current) drop(editor, dragged.current, on);
    dragged.current = null;
    setDropOn(null);
  }

  function renderRow(index: number): ReactElement {
    const { node, depth, open } = rows[index];
    return (
      <div
        role="treeitem"
        className={`list-row ${dropOn?.key === node.key ? 'drop-on' : ''}`}
        style={{ paddingLeft: 4 + depth * INDENT }}
        aria-level={depth + 1}
        aria-selected={isSelected(node, selection)}
        aria-expanded={node.kind === 'part' ? undefined : open}
        draggable
        onDragStart={({ dataTransfer }) => {
          dataTransfer.setData('text/plain', node.name);
          dragged.current = node;
        }}
        onDragOver={(event) => dragOver(node, event)}
        onDrop={(event) => {
          event.preventDefault();
          endDrag(node);
        }}
        onDragEnd={() => endDrag()}
        onClick={(event) => choose(index, event)}
        onDoubleClick={() => frameSelection(editor)}
        onContextMenu={(event) => openMenu(index, event)}
      >
        <RowLabel node={node} open={open} />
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
          title="Enter selects every match."
          value={filter}
          onChange={(event) => filterState(editor).setState({ text: event.target.value })}
          onKeyDown={({ key, currentTarget }) => {
            if (key !== 'Enter') return;
            currentTarget.blur();
            void editor.commands.run('select.all');
          }}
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
      {dropOn && <p className="drop-effect grows">{dropOn.effect}</p>}
      {menuAt && <ContextMenu at={menuAt} onBuilding onClose={() => setMenuAt(null)} />}
    </div>
  );
}
