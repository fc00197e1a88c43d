import { runUpkeep } from '../../../shared/authoring/edits/upkeep';
import { carryToBase } from '../../../shared/authoring/edits/variants';
import {
  applyChanges,
  Draft,
  invert,
  type Change,
  type Edit,
  type Operation,
} from '../../../shared/project/edit';
import {
  changesToReach,
  EMPTY_HISTORY,
  recordEdit,
  type History,
} from '../../../shared/project/history';
import { randomIds, type IdSource } from '../../../shared/project/ids';
import { becomeProject } from '../../../shared/project/merge';
import { emptyProject, type Project } from '../../../shared/project/project';
import { variantDraft } from '../../../shared/project/variants';
import { Store, type NoticeStore } from '../../ui';

export interface DocumentState {
  /** As it is shown and played: the base, with the values of the chosen variant. */
  readonly project: Project;
  /** What is saved, and what the history is of. It has no changes of a drag that is under way. */
  readonly base: Project;
  /** The project without the changes of a drag that is under way. */
  readonly settled: Project;
  readonly history: History;
  /** Null until an untitled project or a sample is first saved. */
  readonly path: string | null;
  readonly fileName: string;
  /** The last applied edit when the project was saved or opened; null if there was none. */
  readonly savedAt: Edit | null;
  /** What turned the previous project into this one; null when it was replaced whole. */
  readonly changes: readonly Change[] | null;
  /** True during a drag, whose changes are in the project but not yet in the history. */
  readonly inTransaction: boolean;
  /** What committing the text that is being typed in a field would do. */
  readonly typing: Operation<unknown> | null;
  /** Counts the projects that have been opened. */
  readonly opening: number;
}

type Shown = Pick<DocumentState, 'project' | 'base' | 'settled'> & {
  readonly changes: readonly Change[];
};

const STEPS_DROPPED =
  'Scenario steps, objectives and overrides that named what was deleted went too';

const UNEDITED = {
  history: EMPTY_HISTORY,
  savedAt: null,
  changes: null,
  inTransaction: false,
  typing: null,
};

export function lastEdit({ edits, position }: History): Edit | null {
  return edits[position - 1] ?? null;
}

export function isDirty(state: DocumentState): boolean {
  return lastEdit(state.history) !== state.savedAt || state.typing !== null;
}

/** A drag: any number of attempts, each from the same starting project, then one undo step or none. */
export interface Transaction {
  /** Replaces the previous attempt. If the operation throws, the transaction is cancelled. */
  update<Result>(operation: Operation<Result>): Result | undefined;
  /** False if it was cancelled instead. */
  commit(): boolean;
  cancel(): void;
}

/** Adds to an edit, whose `changes` and their upkeep have turned `before` into the draft's project. */
export type FollowEdit = (draft: Draft, before: Project, changes: readonly Change[]) => void;

/** The project and its undo history. Every change to either goes through here. */
export class DocumentStore extends Store<DocumentState> {
  private transaction: Transaction | null = null;
  /** What turns the base into the chosen variant. */
  private overlay: readonly Change[] = [];

  constructor(
    private readonly notices: NoticeStore,
    private readonly random: () => number,
    private readonly followEdit: FollowEdit,
  ) {
    const project = emptyProject();
    super({
      ...UNEDITED,
      project,
      base: project,
      settled: project,
      path: null,
      fileName: 'Untitled',
      opening: 0,
    });
  }

  onProjectChange(listener: (project: Project, changes: readonly Change[] | null) => void): void {
    this.subscribe(({ project, changes, opening }, previous) => {
      if (project !== previous.project || opening !== previous.opening) listener(project, changes);
    });
  }

  /** The base as it would be if the text that is being typed were committed. */
  withTyping(): Project {
    const draft = new Draft(this.state.project);
    this.state.typing?.(draft);
    return this.onBase(draft.changes, []).project;
  }

  /** Shows a variant, to which edits then go; null is the base. This is not an edit. */
  chooseVariant(id: string | null): void {
    this.cancelTransaction();
    this.setState(this.showing(this.state.base, [], id));
  }

  /** Changes the project outside the history, for what follows from where its file is. */
  amend(operation: Operation): void {
    const draft = new Draft(this.state.base);
    operation(draft);
    if (draft.changes.length === 0) return;
    this.cancelTransaction();
    this.setState(this.showing(draft.project, draft.changes));
  }

  /** Rewrites the steps of the history, so that undoing one agrees with an `amend`. */
  rewriteHistory(rewrite: (change: Change) => Change): void {
    this.setState(({ history, savedAt }) => {
      const edits = history.edits.map((edit) => ({ ...edit, changes: edit.changes.map(rewrite) }));
      return {
        history: { ...history, edits },
        savedAt: (savedAt && edits[history.edits.indexOf(savedAt)]) ?? savedAt,
      };
    });
  }

  newIds(): IdSource {
    const { parts, buildings, joints, markers, windZones } = this.state.project;
    const tables = [parts, buildings, joints, markers, windZones];
    return randomIds(this.random, (id) => tables.some((table) => table.has(id)));
  }

  beginTransaction(label: string): Transaction {
    this.cancelTransaction();
    const start = this.state.project;
    let attempt: readonly Change[] = [];

    // Whatever throws in `step` cancels the transaction; once that is closed, steps do nothing.
    const guarded = <Result>(step: () => Result): Result | undefined => {
      try {
        return this.transaction === transaction ? step() : undefined;
      } catch (error) {
        transaction.cancel();
        this.notices.addError(error);
        return undefined;
      }
    };
    const update = <Result>(operation: Operation<Result>): Result => {
      const draft = new Draft(start);
      const result = operation(draft);
      const changes = [...invert(attempt), ...draft.changes];
      attempt = draft.changes;
      this.setState({ project: draft.project, changes, inTransaction: true });
      return result;
    };
    // Upkeep waits for the commit, or a dragged window would snap to the hole that follows it.
    const commit = (): true => {
      const upkeep = new Draft(this.state.project);
      let dropped = runUpkeep(upkeep, start, attempt, this.newIds());
      const [kept, count] = [upkeep.project, upkeep.changes.length];
      this.followEdit(upkeep, start, attempt);
      if (upkeep.project !== kept)
        dropped += runUpkeep(upkeep, kept, upkeep.changes.slice(count), this.newIds());
      if (start.appliedVariant === null) {
        const { project, changes } = upkeep;
        this.finish(
          { label, changes: [...attempt, ...changes] },
          { project, base: project, settled: project, changes },
        );
      } else {
        const { project, changes } = this.onBase(attempt, upkeep.changes);
        const shown = this.showing(project, changes);
        this.finish(
          { label, changes },
          { ...shown, changes: [...invert(attempt), ...shown.changes] },
        );
      }
      if (dropped > 0) this.notices.add(`${STEPS_DROPPED}: ${dropped} in all.`);
      return true;
    };
    const transaction: Transaction = {
      update: (operation) => guarded(() => update(operation)),
      commit: () => guarded(commit) ?? false,
      cancel: () => {
        if (this.transaction !== transaction) return;
        this.transaction = null;
        this.setState({ project: start, changes: invert(attempt), inTransaction: false });
      },
    };
    this.transaction = transaction;
    return transaction;
  }

  cancelTransaction(): void {
    this.transaction?.cancel();
  }

  /** One undo step that makes the project exactly this one, such as the version on disk: no upkeep runs. */
  become(label: string, project: Project): void {
    this.cancelTransaction();
    const draft = new Draft(this.state.base);
    becomeProject(draft, project);
    this.finish({ label, changes: draft.changes }, this.showing(draft.project, draft.changes));
  }

  /** Undoes or redoes until `position` edits are applied. */
  travelTo(position: number): void {
    this.cancelTransaction();
    const { history } = this.state;
    if (position < 0 || position > history.edits.length) return;
    const changes = changesToReach(history, position);
    const base = applyChanges(this.state.base, changes);
    this.setState({ ...this.showing(base, changes), history: { ...history, position } });
  }

  undo(): void {
    this.travelTo(this.state.history.position - 1);
  }

  redo(): void {
    this.travelTo(this.state.history.position + 1);
  }

  /** For `Editor.open`, which also clears the rest of the session. */
  replace(project: Project, path: string | null, fileName: string): void {
    this.cancelTransaction();
    this.overlay = [];
    this.setState({
      ...UNEDITED,
      project,
      base: project,
      settled: project,
      path,
      fileName,
      opening: this.state.opening + 1,
    });
  }

  /** A draft of the base that has made the changes that were made to the project as it is shown. */
  private onBase(own: readonly Change[], upkeep: readonly Change[]): Draft {
    const { base, settled } = this.state;
    const draft = new Draft(base);
    if (settled.appliedVariant === null) draft.replay([...own, ...upkeep]);
    else carryToBase(draft, settled.appliedVariant, own, upkeep);
    return draft;
  }

  /** The state in which `changes` have led to this base. If the variant is gone, it shows the base. */
  private showing(
    base: Project,
    changes: readonly Change[],
    variant = this.state.settled.appliedVariant,
  ): Shown {
    const { project, changes: overlay } = variantDraft(base, variant);
    const all = [...invert(this.overlay), ...changes, ...overlay];
    this.overlay = overlay;
    return { project, base, settled: project, changes: all };
  }

  private finish(edit: Edit, shown: Shown): void {
    this.transaction = null;
    const history = recordEdit(this.state.history, edit);
    this.setState({ ...shown, history, inTransaction: false });
  }
}
