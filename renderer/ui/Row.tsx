import type { ReactElement, ReactNode } from 'react';
import { Tip } from './Tip';

/** A labelled line of a form. `stacked` puts the controls under the label, for wide ones. */
export function Row({
  help,
  stacked,
  mark,
  children,
}: {
  help: { readonly title: string; readonly description?: string; readonly unit?: string };
  stacked?: boolean;
  /** Goes after the controls. */
  mark?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={stacked ? 'row stacked' : 'row'}>
      <Tip title={help.title} help={help.description} side="left">
        <span className="row-label">
          {help.title} {help.unit && <small>{help.unit}</small>}
        </span>
      </Tip>
      <div className="row-controls">
        {children}
        {mark}
      </div>
    </div>
  );
}

export function Section({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {actions}
      </header>
      {children}
    </section>
  );
}
