import { ArrowDownToLine, ArrowUpToLine } from 'lucide-react';
import { memo, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { subjectOf } from '../../../../shared/playtest/why/subjects';
import { timeText } from '../../../../shared/playtest/wording';
import { nameIn, type Project } from '../../../../shared/project/project';
import type { SimEvent } from '../../../../shared/simulation';
import { useEditor, usePlay, type Editor } from '../../../editor';
import { Choice, IconButton } from '../../../ui';
import { askWhy } from '../why/whyStore';
import { LOG_KINDS, logLines, type LogFilter, type LogLine } from './logLines';

const ROW_PIXELS = 24;
/** Drawn on each side of those in view once it is scrolled by hand, so that no gap shows. */
const SPARE_ROWS = 10;

const NO_FILTER: LogFilter = { words: '', building: null, kind: null };

function explain(editor: Editor, project: Project, event: SimEvent): void {
  if ('part' in event && project.parts.has(event.part)) editor.selection.selectParts([event.part]);
  askWhy(editor, subjectOf(project, event));
}

const Row = memo(function Row({
  line: { event, text, place },
  index,
  project,
}: {
  line: LogLine;
  index: number;
  project: Project;
}): ReactElement {
  const editor = useEditor();
  return (
    <div role="presentation" style={{ top: index * ROW_PIXELS, height: ROW_PIXELS }}>
      <button
        className={`plain list-row event-${event.type}`}
        title={`${text}. Click to learn why.`}
        onClick={() => explain(editor, project, event)}
      >
        <time>{timeText(event.tick)}</time>
        <small className="place">{place}</small>
        <span className="grows">{text}</span>
      </button>
    </div>
  );
});

const FilterFields = memo(function FilterFields({
  project,
  filter,
  onChange,
}: {
  project: Project;
  filter: LogFilter;
  onChange: (filter: LogFilter) => void;
}): ReactElement {
  return (
    <>
      <input
        type="search"
        className="grows"
        aria-label="Filter the log"
        placeholder="Filter the log"
        value={filter.words}
        onChange={({ target }) => onChange({ ...filter, words: target.value })}
      />
      <Choice
        label="Building in the log"
        value={filter.building}
        options={[null, ...[...project.buildings.keys()].sort()]}
        show={(id) => (id === null ? 'All buildings' : nameIn(project, 'buildings', id))}
        onChange={(building) => onChange({ ...filter, building })}
      />
      <Choice
        label="Kind of event"
        value={filter.kind}
        options={[null, ...(Object.keys(LOG_KINDS) as LogFilter['kind'][])]}
        show={(kind) => kind ?? 'All events'}
        onChange={(kind) => onChange({ ...filter, kind })}
      />
    </>
  );
});

/**
 * While it follows the run it draws the newest rows whatever the scroll position, which the
 * browser reports a frame late: rows chosen from that are out of view when events come in bursts.
 */
export function EventLog(): ReactElement {
  const events = usePlay((state) => state.events);
  const project = usePlay((state) => state.project);
  const [filter, setFilter] = useState(NO_FILTER);
  const told = useMemo(
    () => (project ? logLines(project, events, filter) : []),
    [events, project, filter],
  );
  const scroller = useRef<HTMLDivElement>(null);
  /** The top row in view once the designer has scrolled up; null while following. */
  const [topRow, setTopRow] = useState<number | null>(null);
  const followedTo = useRef(0);
  const [rowsInView, setRowsInView] = useState(SPARE_ROWS);
  const hasLines = told.length > 0;
  useLayoutEffect(() => {
    if (!hasLines || !scroller.current) return;
    const size = new ResizeObserver(([{ contentRect }]) =>
      setRowsInView(Math.ceil(contentRect.height / ROW_PIXELS) + 1),
    );
    size.observe(scroller.current);
    return () => size.disconnect();
  }, [hasLines]);
  const following = topRow === null && hasLines;
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!following || !element?.firstElementChild) return;
    // An observer runs after the frame's own layout, so following forces none.
    const growth = new ResizeObserver(() => {
      element.scrollTop = element.scrollHeight;
      followedTo.current = element.scrollTop;
    });
    growth.observe(element);
    growth.observe(element.firstElementChild);
    return () => growth.disconnect();
  }, [following]);
  // A hidden tab loses its scroll position.
  useLayoutEffect(() => () => setTopRow(null), []);

  if (!project || (told.length === 0 && filter === NO_FILTER)) {
    return (
      <p className="empty">Click in the viewport to place dynamite. 2 shoots and 3 sets fire.</p>
    );
  }
  const rowsDrawn = rowsInView + (topRow === null ? SPARE_ROWS / 2 : 2 * SPARE_ROWS);
  const newest = Math.max(0, told.length - rowsDrawn);
  const first = topRow === null ? newest : Math.max(0, Math.min(newest, topRow - SPARE_ROWS));
  function showStart(): void {
    setTopRow(0);
    scroller.current?.scrollTo({ top: 0 });
  }
  return (
    <>
      <div className="bar">
        <FilterFields project={project} filter={filter} onChange={setFilter} />
        <IconButton label="Go to the start of the log" icon={ArrowUpToLine} onClick={showStart} />
        <IconButton
          label="Follow the newest events"
          icon={ArrowDownToLine}
          pressed={topRow === null}
          onClick={() => setTopRow(null)}
        />
      </div>
      {told.length === 0 && <p className="empty">No event matches the filter.</p>}
      <div
        ref={scroller}
        className="virtual-list event-log"
        role="log"
        aria-label="Events"
        aria-live="off"
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          if (topRow === null && scrollTop === followedTo.current) return;
          const atEnd = scrollHeight - scrollTop - clientHeight < ROW_PIXELS / 2;
          setTopRow(atEnd ? null : Math.floor(scrollTop / ROW_PIXELS));
        }}
      >
        <div role="presentation" style={{ height: told.length * ROW_PIXELS }}>
          {told.slice(first, first + rowsDrawn).map((line, i) => (
            <Row key={line.event.id} line={line} index={first + i} project={project} />
          ))}
        </div>
      </div>
    </>
  );
}
