import { useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { describeEvent, timeText } from '../../../../shared/playtest/wording';
import type { Project } from '../../../../shared/project/project';
import type { SimEvent } from '../../../../shared/simulation';
import { useEditor, usePlay, type Editor } from '../../../editor';
import { askWhy } from '../why/whyStore';

const ROW_PIXELS = 24;
/** Enough to fill a log as tall as a large screen. */
const ROWS_DRAWN = 60;

/** Each event is worded once, however often the list grows. */
const wordings = new WeakMap<SimEvent, string | null>();

function wordingOf(project: Project, event: SimEvent): string | null {
  // A collapse breaks hundreds of links, which would bury the rest. Only overloads are listed.
  if (event.type === 'link_broken' && !event.utilisation) return null;
  if (!wordings.has(event)) wordings.set(event, describeEvent(project, event));
  return wordings.get(event) ?? null;
}

function explain(editor: Editor, event: SimEvent): void {
  if (!('part' in event)) return;
  editor.selection.selectParts([event.part]);
  askWhy(editor, event.part);
}

/**
 * While it follows the run it draws the newest rows whatever the scroll position, which the
 * browser reports a frame late: rows chosen from that are out of view when events come in bursts.
 */
export function EventLog(): ReactElement {
  const editor = useEditor();
  const events = usePlay((state) => state.events);
  const project = usePlay((state) => state.project);
  const told = useMemo(
    () => (project ? events.filter((event) => wordingOf(project, event)) : []),
    [events, project],
  );
  const scroller = useRef<HTMLDivElement>(null);
  /** The top row in view once the designer has scrolled up; null while following. */
  const [topRow, setTopRow] = useState<number | null>(null);
  const followedTo = useRef(0);
  const following = topRow === null && told.length > 0;
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!following || !element?.firstElementChild) return;
    // An observer runs after the frame's own layout, so following forces none.
    const growth = new ResizeObserver(() => {
      element.scrollTop = element.scrollHeight;
      followedTo.current = element.scrollTop;
    });
    growth.observe(element.firstElementChild);
    return () => growth.disconnect();
  }, [following]);
  // A hidden tab loses its scroll position.
  useLayoutEffect(() => () => setTopRow(null), []);

  if (!project || told.length === 0) {
    return (
      <p className="empty">Click in the viewport to place dynamite. 2 shoots and 3 sets fire.</p>
    );
  }
  const newest = Math.max(0, told.length - ROWS_DRAWN);
  const first = topRow === null ? newest : Math.max(0, Math.min(newest, topRow - 10));
  return (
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
        {told.slice(first, first + ROWS_DRAWN).map((event, i) => (
          <div
            key={event.id}
            role="presentation"
            style={{ top: (first + i) * ROW_PIXELS, height: ROW_PIXELS }}
          >
            <button
              className={`plain list-row event-${event.type}`}
              title={'part' in event ? 'Why?' : undefined}
              onClick={() => explain(editor, event)}
            >
              <time>{timeText(event.tick)}</time>
              <span className="grows">{wordingOf(project, event)}</span>
            </button>
          </div>
        ))}
      </div>
    </div>
  );
}
