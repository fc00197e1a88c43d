import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useSyncExternalStore, type ReactElement } from 'react';
import { onCommandStateChange } from '../commands/commandState';
import { partName } from '../controls/PartName';
import { useProject } from '../stores/document';
import { useProblems } from '../problems/problems';
import { cancelWork, useWork } from '../stores/work';
import { activeTool } from '../tools/toolbox';
import { useFeedback } from '../tools/toolStore';
import { countOf } from '../wording';
import { showPanel } from './docking';

function WorkInProgress(): ReactElement | null {
  const work = useWork((state) => state.work);
  return (
    work && (
      <span className="work">
        {work.label} <progress aria-label={work.label} value={work.share} />
        <button className="small" onClick={cancelWork}>
          Cancel
        </button>
      </span>
    )
  );
}

export function StatusBar(): ReactElement {
  const hint = useSyncExternalStore(onCommandStateChange, () => activeTool().hint);
  const hovered = useFeedback((state) => state.hoveredPart);
  const size = useProject(
    ({ parts, links }) => `${countOf(parts.size, 'part')}, ${countOf(links.size, 'link')}`,
  );
  const problems = useProblems((state) => state.problems.length);
  return (
    <footer className="status-bar">
      <span className="grows">{hint}</span>
      <WorkInProgress />
      {hovered !== null && <strong>{partName(hovered)}</strong>}
      <output aria-label="Project size">{size}</output>
      <button className="plain" onClick={() => showPanel('problems')}>
        {problems === 0 ? <CircleCheck className="good" /> : <TriangleAlert className="warn" />}
        {problems === 0 ? 'No problems' : countOf(problems, 'problem')}
      </button>
    </footer>
  );
}
