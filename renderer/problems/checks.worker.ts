import { findProblems } from '../../shared/authoring/checks/findProblems';
import { applyChanges, Draft } from '../../shared/project/edit';
import type { Problem } from '../../shared/project/problem';
import { emptyProject } from '../../shared/project/project';
import { referenceErrors } from '../../shared/project/references';
import { fromSent, type CheckReply, type CheckRequest } from './protocol';

let project = emptyProject();
let problems: Problem[] = [];

function answer(request: CheckRequest): CheckReply {
  if ('fix' in request) {
    const draft = new Draft(project);
    problems[request.fix].fix?.apply(draft);
    return { changes: draft.changes };
  }
  project =
    'project' in request ? fromSent(request.project) : applyChanges(project, request.changes);
  const errors = referenceErrors(project);
  problems = errors.length > 0 ? errors : findProblems(project);
  return {
    problems: problems.map(({ fix, ...problem }) => ({ ...problem, fixLabel: fix?.label })),
  };
}

self.addEventListener('message', ({ data }: MessageEvent<CheckRequest>) =>
  self.postMessage(answer(data)),
);
