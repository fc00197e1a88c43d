import { useEffect, useState, type ReactElement } from 'react';
import type { Backup } from '../../../shared/host';
import { displayName } from '../../../shared/project/project';
import { USUAL_REVIEW_TRIES, type ReviewSpec } from '../../../shared/review/findings';
import { variantName } from '../../../shared/project/variants';
import { toggled, useEditor } from '../../editor';
import { Choice, Modal, Row, when } from '../../ui';

/** What the shown version is put beside. */
export type Beside = { readonly label: string } & (
  | { readonly kind: 'nothing' | 'file' }
  | { readonly kind: 'variant'; readonly id: string | null }
  | { readonly kind: 'backup'; readonly id: string }
);

export interface ReviewRequest extends ReviewSpec {
  readonly beside: Beside;
}

const TRY_COUNTS = [0, USUAL_REVIEW_TRIES, 10, 20];
const BESIDE_HELP = { title: 'Beside', description: 'The version to compare it with.' };
const MARGIN_HELP = {
  title: 'Margins',
  description: 'How often each scenario is played again by a less exact player.',
};

function useBesides(): Beside[] {
  const editor = useEditor();
  const [backups, setBackups] = useState<readonly Backup[]>([]);
  useEffect(() => {
    const { path } = editor.document.state;
    if (path !== null)
      void editor.host.storage.listBackups(path).then((list) => list.ok && setBackups(list.value));
  }, [editor]);
  const { variants, appliedVariant } = editor.project;
  const others = [...variants, null].filter((variant) => (variant?.id ?? null) !== appliedVariant);
  return [
    ...others.map((one): Beside => ({
      kind: 'variant',
      id: one?.id ?? null,
      label: one ? displayName(one) : 'Base',
    })),
    { kind: 'nothing', label: 'Nothing' },
    { kind: 'file', label: 'Another file…' },
    ...backups.map(({ id, replacedAt }): Beside => ({
      kind: 'backup',
      id,
      label: `Before the save of ${when(replacedAt)}`,
    })),
  ];
}

export function ReviewDialog({
  close,
}: {
  close: (request: ReviewRequest | null) => void;
}): ReactElement {
  const { project } = useEditor();
  const besides = useBesides();
  const [beside, setBeside] = useState(0);
  const [tries, setTries] = useState(USUAL_REVIEW_TRIES);
  const [weakPoints, setWeakPoints] = useState(true);
  const [skipped, setSkipped] = useState<ReadonlySet<string>>(new Set());
  const kept = project.scenarios.map(({ id }) => id).filter((id) => !skipped.has(id));
  const request = {
    beside: besides[beside],
    tries,
    weakPoints,
    scenarios: skipped.size > 0 ? kept : undefined,
  };
  return (
    <Modal
      title={`Review of ${project.name}: ${variantName(project)}`}
      className="review"
      onDismiss={() => close(null)}
    >
      <Row help={BESIDE_HELP}>
        <Choice
          label={BESIDE_HELP.title}
          value={beside}
          options={[...besides.keys()]}
          show={(i) => besides[i].label}
          onChange={setBeside}
        />
      </Row>
      <Row help={MARGIN_HELP}>
        <Choice
          label={MARGIN_HELP.title}
          value={tries}
          options={TRY_COUNTS}
          show={(count) => (count > 0 ? `${count} tries` : 'None')}
          onChange={setTries}
        />
      </Row>
      <label>
        <input type="checkbox" checked={weakPoints} onChange={() => setWeakPoints(!weakPoints)} />
        Search for weak points
      </label>
      <h3>Scenarios to run</h3>
      <ul className="scrolls" aria-label="Scenarios to run">
        {project.scenarios.map((scenario) => (
          <li key={scenario.id}>
            <label>
              <input
                type="checkbox"
                checked={!skipped.has(scenario.id)}
                onChange={() => setSkipped(toggled(skipped, scenario.id))}
              />
              <span className="grows">{displayName(scenario)}</span>
              <small>{Math.ceil(scenario.duration)} s</small>
            </label>
          </li>
        ))}
      </ul>
      <p className="note">
        It has a still from each saved camera, or else of the view. The runs go on in the
        background.
      </p>
      <footer>
        <button onClick={() => close(null)}>Cancel</button>
        <button className="primary" onClick={() => close(request)}>
          Export…
        </button>
      </footer>
    </Modal>
  );
}
