import { expose, type Endpoint } from 'comlink';
import { findProblems } from '../../../shared/authoring/checks/findProblems';
import { applyChanges, Draft, type Change } from '../../../shared/project/edit';
import type { Problem } from '../../../shared/project/problem';
import { emptyProject } from '../../../shared/project/project';
import { referenceErrors } from '../../../shared/project/references';
import { fromSent, type SentProject } from '../../../shared/workers/sentProject';

/** Keeps its own copy of the project, so after the first request it needs only the changes. */
export class ProjectChecker {
  private project = emptyProject();
  private problems: Problem[] = [];

  /** A fix is a function, which cannot leave the worker, so only its label does. */
  check(
    update: { project: SentProject } | { changes: readonly Change[] },
  ): (Omit<Problem, 'fix'> & { fixLabel?: string })[] {
    this.project =
      'project' in update ? fromSent(update.project) : applyChanges(this.project, update.changes);
    const errors = referenceErrors(this.project);
    this.problems = errors.length > 0 ? errors : findProblems(this.project);
    return this.problems.map(({ fix, ...problem }) => ({ ...problem, fixLabel: fix?.label }));
  }

  /** The changes that fix one of the problems that the last check found. */
  fix(index: number): readonly Change[] {
    const draft = new Draft(this.project);
    this.problems[index].fix?.apply(draft);
    return draft.changes;
  }
}

expose(new ProjectChecker(), self as Endpoint);
