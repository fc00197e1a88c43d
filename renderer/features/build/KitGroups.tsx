import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { clipOfPrefab } from '../../../shared/authoring/edits/prefabs';
import { sortedById } from '../../../shared/project/ids';
import { displayName } from '../../../shared/project/project';
import type { Prefab } from '../../../shared/project/schema/prefab';
import { CommandButton, useEditor, useProject } from '../../editor';
import { capitalised, countOf, IconButton, Tip } from '../../ui';
import { PartThumbnail } from '../../viewport';
import { beginStamping } from './stampTool';

export function GeneratorGroup(): ReactElement {
  return (
    <section className="kit-group" aria-label="Generate">
      <h3>Generate</h3>
      {['house', 'bridge', 'tower'].map((noun) => (
        <CommandButton key={noun} id={`generate.${noun}`} className="kit-entry short">
          {capitalised(noun)}
        </CommandButton>
      ))}
    </section>
  );
}

export function PrefabButton({
  prefab,
  help = '',
}: {
  prefab: Prefab;
  help?: string;
}): ReactElement {
  const editor = useEditor();
  const name = displayName(prefab);
  return (
    <Tip
      title={name}
      help={`${help} ${countOf(prefab.parts.length, 'part')}. Click in the viewport to place it.`}
      side="right"
    >
      <button
        className="quiet kit-entry"
        onClick={() =>
          beginStamping(editor, {
            label: `Place ${name}`,
            clip: clipOfPrefab(prefab),
            repeats: true,
          })
        }
      >
        <PartThumbnail parts={prefab.parts} />
        <span>{name}</span>
      </button>
    </Tip>
  );
}

export function PrefabGroup(): ReactElement {
  const editor = useEditor();
  const prefabs = useProject((project) => project.prefabs);
  return (
    <section className="kit-group" aria-label="Prefabs">
      <h3>Prefabs</h3>
      {sortedById(prefabs.values()).map((prefab) => (
        <div key={prefab.id} className="prefab">
          <PrefabButton prefab={prefab} />
          <IconButton
            label={`Remove ${displayName(prefab)} from the kit`}
            icon={X}
            className="remove"
            onClick={() =>
              editor.edit('Remove prefab', (draft) => draft.remove('prefabs', prefab.id))
            }
          />
        </div>
      ))}
      <CommandButton id="prefab.save" className="kit-entry">
        Save
      </CommandButton>
      <CommandButton id="prefab.import" className="kit-entry">
        glTF
      </CommandButton>
    </section>
  );
}
