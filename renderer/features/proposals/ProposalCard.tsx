import type { KeyboardEvent, ReactElement } from 'react';
import { Fields, useEditor, type Editor } from '../../editor';
import { countOf } from '../../ui';
import {
  acceptProposal,
  dismissProposal,
  proposalState,
  propose,
  useProposal,
  type Preview,
} from './proposal';

function summaryOf({ changes }: Preview): string {
  const count = (table: string, added: boolean): number =>
    new Set(
      changes
        .filter((change) => change.table === table && !change.before === added)
        .map(({ key }) => key),
    ).size;
  const added = [
    count('parts', true) && countOf(count('parts', true), 'part'),
    count('parts', true) === 0 &&
      count('modules', true) &&
      countOf(count('modules', true), 'module'),
    count('links', true) && countOf(count('links', true), 'link'),
  ].filter(Boolean);
  if (added.length > 0) return `Adds ${added.join(' and ')}.`;
  if (count('parts', false) > 0) return `Changes ${countOf(count('parts', false), 'part')}.`;
  return changes.length === 0 ? 'This would change nothing.' : '';
}

function onKeyDown(editor: Editor, event: KeyboardEvent): void {
  // In a field, Enter commits the field; with Ctrl it also accepts, once the field has.
  const inField = event.target instanceof HTMLInputElement && event.target.type === 'text';
  if (event.key !== 'Enter' || event.target instanceof HTMLButtonElement) return;
  const card = event.currentTarget;
  const accepts =
    !inField || event.ctrlKey || event.metaKey || proposalState(editor).state.proposal?.typed;
  if (accepts)
    setTimeout(() => card.querySelector('[aria-invalid=true]') ?? acceptProposal(editor));
}

function focusFirstField(card: HTMLElement | null): void {
  card?.querySelector('input')?.focus();
}

/** The options of the edit being proposed. It is not modal, so the camera still moves. */
export function ProposalCard(): ReactElement | null {
  const editor = useEditor();
  const { proposal, preview } = useProposal();
  if (!proposal || !preview) return null;
  const of = {
    schema: proposal.schema,
    items: [proposal.options],
    set: (options: Record<string, unknown>) => propose(editor, { ...proposal, options }),
  };
  return (
    <section
      key={proposal.title}
      className="card proposal"
      ref={proposal.typed ? focusFirstField : undefined}
      role="dialog"
      aria-label={proposal.title}
      onKeyDown={(event) => onKeyDown(editor, event)}
    >
      <h2>{proposal.title}</h2>
      <div className="scrolls">
        <Fields of={of} names={proposal.names ?? Object.keys(proposal.schema.shape)} />
        {!preview.refusal &&
          proposal.notes?.().map((note, i) => (
            <p key={i} className="note">
              {note}
            </p>
          ))}
      </div>
      <p className={preview.refusal ? 'note bad' : 'note'} role="status">
        {preview.refusal ?? summaryOf(preview)}
      </p>
      <footer>
        <button onClick={() => dismissProposal(editor)}>Cancel</button>
        <button
          className="primary"
          autoFocus={!proposal.typed}
          disabled={preview.refusal !== null}
          onClick={() => acceptProposal(editor)}
        >
          {proposal.verb}
        </button>
      </footer>
    </section>
  );
}
