import { Draft, type Change } from '../../../shared/project/edit';
import type { Project } from '../../../shared/project/project';
import { hookFor, projectState, type Editor, type LocalBinding } from '../../editor';
import { messageOf } from '../../ui';

/** An edit with options, which the designer sees as ghosts and tunes before it is made. */
export interface Proposal<Options> {
  readonly title: string;
  /** For the button that accepts it. */
  readonly verb: string;
  /** True if it is meant for the keyboard: its first field takes the focus, and Enter there accepts. */
  readonly typed?: boolean;
  readonly schema: LocalBinding<Options>['schema'];
  readonly options: Options;
  /** The options that the card shows. Left out, it shows all of the schema's. */
  readonly names?: readonly (keyof Options & string)[];
  /** May throw, to say why these options will not do. */
  make(draft: Draft, options: Options): void;
  /** What the designer should know of the latest `make`. */
  notes?(): readonly string[];
  /** Runs after it is accepted, with what it changed. */
  accepted?(changes: readonly Change[], options: Options): void;
}

export interface Preview {
  readonly project: Project;
  readonly changes: readonly Change[];
  readonly refusal: string | null;
}

export const proposalState = projectState<{
  proposal: Proposal<Record<string, unknown>> | null;
  preview: Preview | null;
}>({ proposal: null, preview: null });
export const useProposal = hookFor(proposalState);

function previewOf(editor: Editor, proposal: Proposal<Record<string, unknown>>): Preview {
  const draft = new Draft(editor.project);
  try {
    proposal.make(draft, proposal.options);
    return { project: draft.project, changes: draft.changes, refusal: null };
  } catch (error) {
    return { project: editor.project, changes: [], refusal: messageOf(error) };
  }
}

export function propose<Options>(editor: Editor, proposal: Proposal<Options>): void {
  const general = proposal as unknown as Proposal<Record<string, unknown>>;
  proposalState(editor).setState({ proposal: general, preview: previewOf(editor, general) });
}

/** The options as they stand, if the proposal with this title is open. */
export function proposedOptions<Options>(editor: Editor, title: string): Options | null {
  const { proposal } = proposalState(editor).state;
  return proposal?.title === title ? (proposal.options as Options) : null;
}

/** The project as it would be if the open proposal were accepted. */
export function proposedProject(editor: Editor): Project {
  return proposalState(editor).state.preview?.project ?? editor.project;
}

/** False if there was none. */
export function dismissProposal(editor: Editor): boolean {
  if (!proposalState(editor).state.proposal) return false;
  proposalState(editor).reset();
  return true;
}

export function acceptProposal(editor: Editor): void {
  const { proposal, preview } = proposalState(editor).state;
  if (!proposal || preview?.refusal) return;
  dismissProposal(editor);
  const changes = editor.edit(proposal.title, (draft) => {
    proposal.make(draft, proposal.options);
    return draft.changes;
  });
  if (changes) proposal.accepted?.(changes, proposal.options);
}

/** The ids of the parts that these changes added. */
export function addedParts(changes: readonly Change[]): string[] {
  return changes.filter(({ table, before }) => table === 'parts' && !before).map(({ key }) => key);
}
