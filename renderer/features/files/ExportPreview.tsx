import { useState, type ReactElement } from 'react';
import type { GodotPlan } from '../../../shared/export/godotExport';
import { relativePath } from '../../../shared/project/filePaths';
import { counted } from '../../../shared/project/names';
import { Modal } from '../../ui';
import { DifferenceTable } from './DifferenceTable';

interface ExportPreviewProps {
  readonly plan: GodotPlan;
  readonly root: string;
  /** Gives the paths of the files in which no value is to be kept. */
  readonly close: (overwritten: ReadonlySet<string> | null) => void;
}

/** Shows each of the game's files that differs from the project, before anything is written. */
export function ExportPreview({ plan, root, close }: ExportPreviewProps): ReactElement {
  const [overwritten, setOverwritten] = useState<readonly string[]>([]);
  const differing = plan.resources.filter(
    ({ isNew, changed, kept }) => !isNew && changed.length + kept.length > 0,
  );
  const added = plan.files.filter(({ replaces }) => replaces === null).length;
  return (
    <Modal
      title="These files differ from the project"
      className="wide"
      onDismiss={() => close(null)}
    >
      <p>What is struck out will not be in the file. Each file that changes is backed up first.</p>
      <div className="difference-list">
        {differing.map(({ path, changed, kept }) => {
          const name = relativePath(root, path);
          const overwrites = overwritten.includes(path);
          return (
            <section key={path} aria-label={name}>
              <header>
                <b>{name}</b>
                <small>{changed.length > 0 || overwrites ? 'will change' : 'is left alone'}</small>
                {kept.length > 0 && (
                  <label title="Writes the project's values over those that the game has tuned.">
                    <input
                      type="checkbox"
                      checked={overwrites}
                      onChange={() =>
                        setOverwritten(
                          overwrites
                            ? overwritten.filter((other) => other !== path)
                            : [...overwritten, path],
                        )
                      }
                    />
                    Overwrite
                  </label>
                )}
              </header>
              <DifferenceTable
                differences={[...changed, ...kept]}
                winner={(one) => (kept.includes(one) && !overwrites ? 'inFile' : 'inProject')}
              />
            </section>
          );
        })}
      </div>
      <footer>
        <p>{added > 0 && `${counted(added, 'new file')} will be added.`}</p>
        <button onClick={() => close(null)}>Cancel</button>
        <button className="primary" autoFocus onClick={() => close(new Set(overwritten))}>
          Export
        </button>
      </footer>
    </Modal>
  );
}
