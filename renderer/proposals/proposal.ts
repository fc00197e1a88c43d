import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Draft, type Change } from '../../shared/project/edit';
import type { Project } from '../../shared/project/project';
import type { LocalBinding } from '../controls/form';
import { isEditing, usePlay } from '../play/playStore';
import { currentProject, edit, onProjectChange } from '../stores/document';
import { refitting } from '../tools/transform/refitting';

/** An edit with options, which the designer sees as ghosts and tunes before it is made. */
export interface Proposal<Options> {
  readonly title: string;
  /** For the button that accepts it. */
  readonly verb: string;
  /** True if it is meant for the keyboard: its first field takes the focus, and Enter there accepts. */
  readonly typed?: boolean;
  readonly schema: LocalBinding<Options>['schema'];
  readonly options: Options;
  fields(of: LocalBinding<Options>): ReactNode;
  /** May throw, to say why these options will not do. */
  make(draft: Draft, options: Options): void;
  /** Runs after it is accepted, with what it changed. */
  accepted?(changes: readonly Change[], options: Options): void;
}

export interface Preview {
  readonly project: Project;
  readonly changes: readonly Change[];
  readonly refusal: string | null;
}

export const useProposal = create<{ proposal: Proposal<unknown> | null; preview: Preview | null }>(
  () => ({ proposal: null, preview: null }),
);

function previewOf(proposal: Proposal<unknown>): Preview {
  const draft = new Draft(currentProject());
  try {
    proposal.make(draft, proposal.options);
    return { project: draft.project, changes: draft.changes, refusal: null };
  } catch (error) {
    return {
      project: currentProject(),
      changes: [],
      refusal: error instanceof Error ? error.message : String(error),
    };
  }
}

export function propose<Options>(proposal: Proposal<Options>): void {
  const general = proposal as Proposal<unknown>;
  useProposal.setState({ proposal: general, preview: previewOf(general) });
}

export function dismissProposal(): void {
  if (useProposal.getState().proposal) useProposal.setState({ proposal: null, preview: null });
}

export function acceptProposal(): void {
  const { proposal, preview } = useProposal.getState();
  if (!proposal || preview?.refusal) return;
  dismissProposal();
  const changes = edit(proposal.title, (draft) =>
    refitting(draft, () => {
      proposal.make(draft, proposal.options);
      return [...draft.changes];
    }),
  );
  if (changes) proposal.accepted?.(changes, proposal.options);
}

/** The ids of the parts that these changes added. */
export function addedParts(changes: readonly Change[]): string[] {
  return changes.filter(({ table, before }) => table === 'parts' && !before).map(({ key }) => key);
}

// It was made for the project as it stood, so any other edit ends it.
onProjectChange(dismissProposal);
usePlay.subscribe(() => !isEditing() && dismissProposal());
