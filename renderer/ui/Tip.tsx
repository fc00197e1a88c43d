import { Tooltip } from 'radix-ui';
import { cloneElement, useEffect, useState, type ReactElement } from 'react';
import { Shortcut } from './Shortcut';

const DELAY_MILLISECONDS = 500;

interface TipContent {
  readonly title: string;
  readonly help?: string;
  readonly chord?: string;
  readonly side?: 'bottom' | 'left' | 'right' | 'top';
}

/** Only marks its child, which must be a plain element. `TipLayer` shows the one tooltip. */
export function Tip({
  children,
  ...content
}: TipContent & { children: ReactElement }): ReactElement {
  return cloneElement(children as ReactElement<Record<string, unknown>>, {
    'data-tip': JSON.stringify(content),
    'aria-description': content.help,
  });
}

function useTipTarget(): HTMLElement | null {
  const [target, setTarget] = useState<HTMLElement | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let pending: HTMLElement | null = null;

    function follow({ type, target: from }: Event): void {
      const wanted =
        from instanceof Element &&
        (type === 'pointerover' || (type === 'focusin' && from.matches(':focus-visible')));
      const next = wanted ? from.closest<HTMLElement>('[data-tip]') : null;
      if (next === pending) return;
      pending = next;
      clearTimeout(timer);
      setTarget(null);
      if (next)
        timer = setTimeout(() => setTarget(next.isConnected ? next : null), DELAY_MILLISECONDS);
    }

    for (const type of ['pointerover', 'pointerdown', 'focusin', 'keydown', 'wheel']) {
      document.addEventListener(type, follow, {
        capture: true,
        passive: true,
        signal: listening.signal,
      });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  return target;
}

/** One tooltip for the whole window: one for each control made selecting a part several times slower. */
export function TipLayer(): ReactElement | null {
  const target = useTipTarget();
  if (!target?.dataset.tip) return null;
  const { title, help, chord, side = 'bottom' } = JSON.parse(target.dataset.tip) as TipContent;
  const { left, top, width, height } = target.getBoundingClientRect();
  return (
    <Tooltip.Provider>
      <Tooltip.Root open>
        <Tooltip.Trigger asChild>
          <span className="tip-anchor" style={{ left, top, width, height }} />
        </Tooltip.Trigger>
        <Tooltip.Content className="tip" side={side} sideOffset={6} collisionPadding={8}>
          <strong>
            {title} <Shortcut chord={chord} />
          </strong>
          {help && <p>{help}</p>}
        </Tooltip.Content>
      </Tooltip.Root>
    </Tooltip.Provider>
  );
}
