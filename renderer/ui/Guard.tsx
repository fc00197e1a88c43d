import { Component, type ReactNode } from 'react';

/** Keeps a fault in one panel from blanking the window, so that the project can still be saved. */
export class Guard extends Component<{ children: ReactNode }, { error: Error | null }> {
  override state: { error: Error | null } = { error: null };

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <div className="panel" role="alert">
        <p className="empty">
          This panel stopped working: {this.state.error.message} Your project is unchanged.{' '}
          <button onClick={() => this.setState({ error: null })}>Try again</button>
        </p>
      </div>
    );
  }
}
