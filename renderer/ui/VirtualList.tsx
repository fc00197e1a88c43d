import { useEffect, useRef, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { useVirtualizer } from '@tanstack/react-virtual';

const ROW_PIXELS = 24;

interface VirtualListProps extends Omit<ComponentProps<'div'>, 'children'> {
  readonly count: number;
  /** A row to keep in view; −1 for none. */
  readonly reveal?: number;
  readonly children: (index: number) => ReactNode;
}

/** Renders only the rows in view, so that a town's worth costs the same as a shed's. */
export function VirtualList({
  count,
  reveal = -1,
  children,
  ...rest
}: VirtualListProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PIXELS,
    overscan: 4,
    useFlushSync: false,
  });
  useEffect(() => {
    const top = reveal * ROW_PIXELS - (rows.scrollOffset ?? 0);
    const below = top + ROW_PIXELS - (rows.scrollRect?.height ?? 0);
    const element = scroller.current;
    if (!element || reveal < 0 || (top >= 0 && below <= 0)) return;
    // Scrolling at once would force a layout. An observer runs after the frame's own.
    const laidOut = new ResizeObserver(() => {
      laidOut.disconnect();
      const highest = reveal * ROW_PIXELS;
      const lowest = highest + ROW_PIXELS - element.clientHeight;
      element.scrollTop = Math.min(highest, Math.max(lowest, element.scrollTop));
    });
    laidOut.observe(element);
    return () => laidOut.disconnect();
  }, [rows, reveal]);
  // Keys repeat every screenful, so that after a jump React reuses the rows' elements.
  const shown = rows.getVirtualItems();
  return (
    <div {...rest} className="virtual-list" ref={scroller}>
      <div role="presentation" style={{ height: rows.getTotalSize() }}>
        {shown.map(({ index, start }) => (
          <div
            key={index % shown.length}
            role="presentation"
            style={{ top: start, height: ROW_PIXELS }}
          >
            {children(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
