import { Pencil, X } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { sortedById } from '../../../shared/project/ids';
import { displayName } from '../../../shared/project/project';
import type { PartFields } from '../../../shared/project/schema';
import type { Prefab } from '../../../shared/project/schema/prefab';
import { CommandButton, useEditor, useProject } from '../../editor';
import { capitalised, countOf, IconButton, Tip } from '../../ui';
import { PartThumbnail } from '../../viewport';
import { editOrPlace, placePrefab } from './prefabs';

export function GeneratorGroup(): ReactElement {
  return (
    <section className="kit-group" aria-label="Generate">
      <h3>Generate</h3>
      {['house', 'outline', 'bridge', 'tower'].map((noun) => (
        <CommandButton key={noun} id={`generate.${noun}`} className="kit-entry short">
          {capitalised(noun)}
        </CommandButton>
      ))}
    </section>
  );
}

interface KitButtonProps extends ComponentProps<'button'> {
  readonly title: string;
  readonly help: string;
  readonly parts: readonly PartFields[];
}

export function KitButton({ title, help, parts, ...button }: KitButtonProps): ReactElement {
  return (
    <Tip title={title} help={help} side="right">
      <button className="quiet kit-entry" {...button}>
        <PartThumbnail parts={parts} />
        <span>{title}</span>
      </button>
    </Tip>
  );
}

export function PrefabButton({ prefab, help = '' }: { prefab: Prefab; help?: string }): ReactNode {
  const editor = useEditor();
  return (
    <KitButton
      title={displayName(prefab)}
      help={`${help} ${countOf(prefab.parts.length, 'part')}. Click in the viewport to place it.`}
      parts={prefab.parts}
      onClick={() => placePrefab(editor, prefab)}
    />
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
            label={`Edit ${displayName(prefab)}`}
            help="Shows a copy. What you do to it is done to every copy."
            icon={Pencil}
            className="edit"
            onClick={() => editOrPlace(editor, prefab)}
          />
          <IconButton
            label={`Remove ${displayName(prefab)} from the kit`}
            help="Its copies stay, as ordinary parts."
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
    </section>
  );
}
