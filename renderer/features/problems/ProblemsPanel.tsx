import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Subject } from '../../../shared/project/problem';
import {
  frameSelection,
  useEditing,
  useEditor,
  useProject,
  type Editor,
  type ListedProblem,
} from '../../editor';
import { countOf, VirtualList } from '../../ui';
import { useProblems } from './problems';

function focusOn(editor: Editor, subject: Subject | undefined): void {
  if (!subject) return;
  if (subject.kind === 'parts') editor.selection.selectParts(subject.ids);
  else if (subject.kind === 'link') editor.selection.selectLinks([subject.key]);
  else if (subject.kind === 'building') editor.selection.selectBuilding(subject.id);
  else return editor.features.forEach(({ reveal }) => reveal?.(editor, subject));
  frameSelection(editor);
}

function ProblemRow({ problem }: { problem: ListedProblem }): ReactElement {
  const editor = useEditor();
  const editing = useEditing();
  const checked = useProblems((state) => state.checked);
  const current = useProject((project) => project === checked);
  const { fix, message, subject } = problem;
  return (
    <div role="listitem" className="list-row">
      {problem.severity === 'error' ? (
        <CircleX className="bad" aria-label="Error" role="img" />
      ) : (
        <TriangleAlert className="warn" aria-label="Warning" role="img" />
      )}
      <button className="plain grows" title={message} onClick={() => focusOn(editor, subject)}>
        {message}
      </button>
      {fix && (
        <button className="small" disabled={!editing || !current} onClick={fix.run}>
          {fix.label}
        </button>
      )}
    </div>
  );
}

export function ProblemsPanel(): ReactElement {
  const problems = useProblems((state) => state.problems);
  return (
    <div className="panel">
      {problems.length === 0 && <p className="empty">No problems. Press F5 to play.</p>}
      <VirtualList role="list" aria-label="Problems" count={problems.length}>
        {(index) => <ProblemRow problem={problems[index]} />}
      </VirtualList>
    </div>
  );
}

export function ProblemCount(): ReactElement {
  const editor = useEditor();
  const count = useProblems((state) => state.problems.length);
  return (
    <button className="plain" onClick={() => editor.showPanel('problems')}>
      {count === 0 ? <CircleCheck className="good" /> : <TriangleAlert className="warn" />}
      {count === 0 ? 'No problems' : countOf(count, 'problem')}
    </button>
  );
}
