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
    // Scrolling forces a layout, even when there is nowhere to go.
    if (reveal >= 0 && (top < 0 || below > 0))
      scroller.current?.scrollTo({ top: (rows.scrollOffset ?? 0) + (top < 0 ? top : below) });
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
