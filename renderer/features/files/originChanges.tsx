import {
  acknowledge,
  gameChanges,
  originFile,
  takeChanges,
  valuesInFile,
} from '../../../shared/export/tres/gameChanges';
import {
  godotResources,
  type Difference,
  type GodotResource,
} from '../../../shared/export/tres/projectResources';
import { describeTresError } from '../../../shared/export/tres/scanner';
import { sameValue } from '../../../shared/project/equality';
import { fileNameOf } from '../../../shared/project/filePaths';
import { hookFor, projectState, type Editor } from '../../editor';
import { Modal } from '../../ui';
import { DifferenceTable } from './DifferenceTable';

/** How an imported resource stands with the file that it came from. */
export interface OriginStatus {
  readonly resource: GodotResource;
  readonly path: string;
  readonly changes: readonly Difference[];
  /** Why the file could not be compared, if it could not. */
  readonly failure: string | null;
}

const originsState = projectState({ statuses: [] as readonly OriginStatus[] });
export const useOrigins = hookFor(originsState);

export async function checkOrigins(editor: Editor): Promise<void> {
  const { project, path: projectPath } = editor.document.state;
  const statuses: OriginStatus[] = [];
  for (const resource of godotResources(project)) {
    const path = originFile(project, resource, projectPath);
    if (path === null) continue;
    const read = await editor.host.storage.readResource(path);
    const status = { resource, path, changes: [], failure: read.ok ? null : read.message };
    try {
      const changes = read.ok ? gameChanges(project, resource, read.value.text) : [];
      statuses.push({ ...status, changes });
    } catch (error) {
      statuses.push({ ...status, failure: describeTresError(fileNameOf(path), error) });
    }
  }
  // After an edit in the meantime, the answer is about some other project.
  if (editor.project === project && !sameValue(statuses, originsState(editor).state.statuses))
    originsState(editor).setState({ statuses });
}

/** Shows what the game has changed, and takes it in or sets it aside. Either is one undo step. */
export async function reviewOriginChange(
  editor: Editor,
  { resource, path, changes }: OriginStatus,
): Promise<void> {
  const name = fileNameOf(path);
  const takes = await editor.dialogs.show<boolean>((close) => (
    <Modal title={`${name} has changed in the game`} className="wide" onDismiss={() => close(null)}>
      <div className="difference-list">
        <DifferenceTable differences={changes} winner={() => null} />
      </div>
      <footer>
        <p>If you keep yours, the next export replaces these values.</p>
        <button onClick={() => close(null)}>Cancel</button>
        <button onClick={() => close(false)}>Keep mine</button>
        <button className="primary" autoFocus onClick={() => close(true)}>
          Take it in
        </button>
      </footer>
    </Modal>
  ));
  if (takes === null) return;
  if (takes) editor.edit(`Take in ${name}`, (draft) => takeChanges(draft, resource, changes));
  else
    editor.edit(`Keep ${resource.id}`, (draft) =>
      acknowledge(draft, resource, valuesInFile(changes)),
    );
  await checkOrigins(editor);
}
