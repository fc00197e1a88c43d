import { useDeferredValue, useMemo, type ReactElement } from 'react';
import {
  copiesHolding,
  findCopy,
  type PlacedCopy,
} from '../../../shared/authoring/edits/prefabCopies';
import { overridesOf } from '../../../shared/authoring/edits/prefabEditing';
import { displayName, type Project } from '../../../shared/project/project';
import { CommandButton, useEditing, useEditor, useProject, type Slots } from '../../editor';
import { Row, Section, TextInput } from '../../ui';
import { finishEditing, usePrefabEditing } from './editing';

const MOST_OVERRIDES = 6;
const NAME_HELP = { title: 'Prefab name', description: 'Shown in the kit.' };

function copies(count: number): string {
  return count === 1 ? '1 copy' : `${count} copies`;
}

function Overrides({ project, copyId }: { project: Project; copyId: string }): ReactElement {
  // Deferred, so that a drag never waits for the comparison.
  const settled = useDeferredValue(project);
  const overrides = useMemo(() => {
    const placed = findCopy(settled, copyId);
    return placed ? overridesOf(settled, placed) : [];
  }, [settled, copyId]);
  if (overrides.length === 0) return <p className="note">No overrides.</p>;
  return (
    <ul className="note warn" aria-label="Overrides">
      {overrides.slice(0, MOST_OVERRIDES).map((text, i) => (
        <li key={i} className="grows" title={text}>
          {text}
        </li>
      ))}
      {overrides.length > MOST_OVERRIDES && (
        <li>And {overrides.length - MOST_OVERRIDES} more overrides.</li>
      )}
    </ul>
  );
}

function OneCopy({ project, placed }: { project: Project; placed: PlacedCopy }): ReactElement {
  const editor = useEditor();
  const { prefab, copy } = placed;
  function rename(text: string): null {
    editor.edit('Rename prefab', (draft) =>
      draft.update('prefabs', prefab.id, { name: text.trim() || undefined }),
    );
    return null;
  }
  const selectAll = (): void =>
    editor.selection.selectParts(prefab.copies.flatMap(({ parts }) => parts.map(([, id]) => id)));
  return (
    <>
      <Row help={NAME_HELP}>
        <TextInput label={NAME_HELP.title} value={displayName(prefab)} onCommit={rename} />
        <button className="small" title="Select every copy" onClick={selectAll}>
          {copies(prefab.copies.length)}
        </button>
      </Row>
      <Overrides project={project} copyId={copy.id} />
    </>
  );
}

export function CopySection({ project, parts }: Slots['partHeaders']): ReactElement | null {
  const editing = useEditing();
  const held = copiesHolding(
    project,
    parts.map(({ id }) => id),
  );
  if (held.length === 0) return null;
  return (
    <fieldset disabled={!editing}>
      <Section title="Prefab">
        {held.length === 1 ? (
          <OneCopy project={project} placed={held[0]} />
        ) : (
          <p className="note">{copies(held.length)} selected.</p>
        )}
        <div className="copy-actions">
          <CommandButton id="prefab.edit">Edit</CommandButton>
          <CommandButton id="prefab.apply">Apply</CommandButton>
          <CommandButton id="prefab.revert">Revert</CommandButton>
          <CommandButton id="prefab.makeUnique">Unique</CommandButton>
        </div>
      </Section>
    </fieldset>
  );
}

export function EditingBanner(): ReactElement | null {
  const editor = useEditor();
  const { copyId } = usePrefabEditing();
  const prefab = useProject((project) =>
    copyId === null ? undefined : findCopy(project, copyId)?.prefab,
  );
  if (!useEditing() || !prefab) return null;
  return (
    <div className="card prefab-banner" role="status">
      <span className="grows">
        Editing the prefab <b>{displayName(prefab)}</b> through this copy (
        {copies(prefab.copies.length)})
      </span>
      <button className="primary small" onClick={() => finishEditing(editor)}>
        Done
      </button>
    </div>
  );
}
