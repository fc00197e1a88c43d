import { ListChecks, X } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { firstFailure } from '../../../shared/playtest/expectations';
import { describeFailure } from '../../../shared/playtest/wording';
import { displayName, type Project } from '../../../shared/project/project';
import type { Scenario } from '../../../shared/project/schema';
import { withVariant } from '../../../shared/project/variants';
import { CommandButton, useDocument, useEditor } from '../../editor';
import { IconButton } from '../../ui';
import { isStale, type Tested } from '../playtest';
import { cancelVariantTests, cellKey, testVariants, useVariantResults } from './variantResults';

interface Column {
  readonly name: string;
  readonly project: Project;
  /** For each scenario: its result, if that still holds. */
  readonly results: readonly (Tested | 'stale' | undefined)[];
}

function Cell({
  column,
  scenario,
  row,
}: {
  column: Column;
  scenario: Scenario;
  row: number;
}): ReactElement {
  const editor = useEditor();
  const { project, results, name } = column;
  const running = useVariantResults((state) =>
    state.running.has(cellKey(scenario.id, project.appliedVariant)),
  );
  const tested = results[row];
  if (running || typeof tested !== 'object')
    return <td className="dim">{running ? 'running' : tested ? 'stale' : 'not run'}</td>;
  const { checks, whyLost, outcome } = tested.result;
  const failure = firstFailure(checks);
  const [verdict, tone] = failure
    ? ['fail', 'bad']
    : checks.length > 0
      ? ['pass', 'good']
      : ['no checks', 'dim'];
  function watch(): void {
    editor.play.stop();
    editor.document.chooseVariant(project.appliedVariant);
    editor.play.start(scenario);
  }
  const about = [
    failure && describeFailure(project, failure),
    whyLost && `Not won: ${whyLost}.`,
    `Click to watch it in ${name}.`,
  ];
  return (
    <td>
      <button className="plain" title={about.filter(Boolean).join('\n')} onClick={watch}>
        <span className={tone}>{verdict}</span>
        {whyLost === null && <span className="won">won at {Math.ceil(outcome?.at ?? 0)} s</span>}
      </button>
    </td>
  );
}

function isUnwon({ project, results }: Column): boolean {
  return (
    project.mission.objectives.length > 0 &&
    results.every((tested) => typeof tested === 'object' && tested.result.whyLost !== null)
  );
}

/** Every scenario against the base and each variant. */
export function VariantTable(): ReactElement {
  const editor = useEditor();
  const base = useDocument((state) => state.base);
  const { byCell, running } = useVariantResults();
  const columns = useMemo(
    () =>
      [null, ...base.variants].map((variant): Column => {
        const project = withVariant(base, variant?.id ?? null);
        const results = base.scenarios.map((scenario) => {
          const tested = byCell.get(cellKey(scenario.id, project.appliedVariant));
          const holds = tested && !isStale(tested, project, scenario);
          return holds ? tested : tested && 'stale';
        });
        return { name: variant ? displayName(variant) : 'Base', project, results };
      }),
    [base, byCell],
  );
  return (
    <div className="panel scrolls">
      <table className="lab-table variant-table" aria-label="Scenarios against variants">
        <thead>
          <tr>
            <th>
              {running.size > 0 ? (
                <IconButton
                  label="Cancel the runs"
                  icon={X}
                  onClick={() => cancelVariantTests(editor)}
                >
                  Cancel
                </IconButton>
              ) : (
                <CommandButton id="variant.testAll">Run all</CommandButton>
              )}
            </th>
            {columns.map((column, i) => (
              <th key={i} scope="col" title={column.name}>
                <span className="variant-name">{column.name}</span>{' '}
                {isUnwon(column) && <span className="warn">never won</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {base.scenarios.map((scenario, row) => (
            <tr key={scenario.id}>
              <th scope="row" title={displayName(scenario)}>
                <IconButton
                  label={`Run ${displayName(scenario)} in every variant`}
                  icon={ListChecks}
                  onClick={() => void testVariants(editor, scenario)}
                />
                {displayName(scenario)}
              </th>
              {columns.map((column, i) => (
                <Cell key={i} column={column} scenario={scenario} row={row} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {base.scenarios.length === 0 && (
        <p className="empty">Play, and save the run as a scenario. Each gets a row here.</p>
      )}
    </div>
  );
}
