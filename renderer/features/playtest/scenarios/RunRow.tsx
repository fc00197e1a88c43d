import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Check } from '../../../../shared/playtest/expectations';
import type { Setting } from '../../../../shared/project/parameters';
import { describeFailure } from '../../../../shared/playtest/wording';
import type { Scenario } from '../../../../shared/project/schema';
import { useEditor } from '../../../editor';

interface RunRowProps {
  readonly name: string;
  readonly scenario: Scenario;
  readonly settings?: readonly Setting[];
  /** Null if it has not run. */
  readonly passed: boolean | null;
  readonly failure: Check | null;
}

/** One background run, with why it failed. A click plays it in the viewport. */
export function RunRow({ name, scenario, settings, passed, failure }: RunRowProps): ReactElement {
  const editor = useEditor();
  function watch(): void {
    try {
      editor.play.start(scenario, settings);
    } catch (error) {
      editor.notifyError(error);
    }
  }
  const tone = passed === null ? 'dim' : passed ? 'good' : 'bad';
  return (
    <li className="run-row">
      <button className="plain list-row" title={`Replay ${name}`} onClick={watch}>
        <Play className={tone} />
        <span className="grows">{name}</span>
        {passed !== null && <small className={tone}>{passed ? 'pass' : 'fail'}</small>}
      </button>
      {failure && <p className="note">{describeFailure(editor.project, failure)}</p>}
    </li>
  );
}
