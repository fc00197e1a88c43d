import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Subject } from '../../shared/project/problem';
import { showPanel } from '../chrome/docking';
import { VirtualList } from '../controls/VirtualList';
import { openPieceEditor } from '../features/pieces/editor/PieceEditor';
import { chooseJoint } from '../features/pieces/joints/jointStore';
import { showScenarioEditor } from '../features/playtest/labView';
import { usePlay } from '../play/playStore';
import { currentProject, useProject } from '../stores/document';
import { useProblems, type ListedProblem } from '../problems/problems';
import { selectBuilding, selectLinks, selectParts } from '../stores/selection';
import { frameSelection } from '../viewport/camera/views';

function focusOn(subject: Subject | undefined): void {
  if (!subject) return;
  if (subject.kind === 'pieces') return void openPieceEditor(subject.id);
  if (subject.kind === 'scenario') {
    usePlay.setState({ scenarioId: subject.id });
    return showScenarioEditor();
  }
  if (subject.kind === 'joint') {
    const joint = currentProject().joints.get(subject.id);
    if (joint) chooseJoint(joint);
  } else if (subject.kind === 'parts') selectParts(subject.ids);
  else if (subject.kind === 'link') selectLinks([subject.key]);
  else if (subject.kind === 'building') selectBuilding(subject.id);
  else return showPanel(subject.kind === 'mission' ? 'mission' : 'resources');
  frameSelection();
}

function ProblemRow({ problem }: { problem: ListedProblem }): ReactElement {
  const editing = usePlay((state) => state.phase === 'editing');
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
      <button className="plain grows" title={message} onClick={() => focusOn(subject)}>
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
