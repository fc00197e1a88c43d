import { Copy, FolderSearch, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { add } from '../../../shared/geometry/vec3';
import { removeModel } from '../../../shared/import/edits/importModel';
import { numberedId, sortedById } from '../../../shared/project/ids';
import { displayName } from '../../../shared/project/project';
import { scenerySchema, type Model, type Scenery } from '../../../shared/project/schema';
import {
  CommandButton,
  Fields,
  recordBinding,
  useEditing,
  useEditor,
  useProject,
  useSettings,
} from '../../editor';
import { IconButton, Section } from '../../ui';
import { useLibrary } from './library';
import { locate, readingOf } from './reloading';

function SceneryCard({ scenery }: { scenery: Scenery }): ReactElement {
  const editor = useEditor();
  const name = displayName(scenery);
  const duplicate = (): void =>
    editor.edit('Duplicate scenery', (draft) => {
      const id = numberedId(scenery.id, (one) => draft.project.scenery.has(one));
      draft.put('scenery', id, {
        ...scenery,
        id,
        name: undefined,
        position: add(scenery.position, [2, 0, 0]),
      });
    });
  return (
    <div role="group" aria-label={name}>
      <div className="list-row">
        <strong className="grows">{name}</strong>
        <IconButton label={`Duplicate ${name}`} icon={Copy} onClick={duplicate} />
        <IconButton
          label={`Delete ${name}`}
          icon={Trash2}
          onClick={() =>
            editor.edit('Delete scenery', (draft) => draft.remove('scenery', scenery.id))
          }
        />
      </div>
      <Fields
        of={recordBinding('scenery', scenerySchema, scenery)}
        names={['position', 'rotation', 'scale']}
      />
    </div>
  );
}

function ModelRow({ model }: { model: Model }): ReactElement {
  const editor = useEditor();
  const failure = useLibrary(() => readingOf(editor, model)?.failure);
  return (
    <div role="listitem" className="list-row">
      <span className={`grows ${failure ? 'warn' : ''}`} title={failure ?? model.path}>
        {model.path}
      </span>
      <small>{model.as}</small>
      <IconButton
        label={`Locate ${model.path}`}
        help="Uses another file in its place."
        icon={FolderSearch}
        onClick={() => void locate(editor, model).catch(editor.notifyError)}
      />
      <IconButton
        label={`Remove ${model.path}`}
        help="Its parts stay, as plain shapes, and its scenery goes. The file is not touched."
        icon={Trash2}
        onClick={() => editor.edit('Remove model', (draft) => removeModel(draft, model.id))}
      />
    </div>
  );
}

export function ArtSections(): ReactElement {
  const scenery = useProject((project) => project.scenery);
  const models = useProject((project) => project.models);
  const settings = useSettings();
  return (
    <fieldset disabled={!useEditing()}>
      <Section title="Scenery">
        <Fields of={settings} names={['ground']} />
        {sortedById(scenery.values()).map((one) => (
          <SceneryCard key={one.id} scenery={one} />
        ))}
      </Section>
      <Section title="Models" actions={<CommandButton id="model.import" />}>
        <div role="list" aria-label="Models in the project">
          {sortedById(models.values()).map((model) => (
            <ModelRow key={model.id} model={model} />
          ))}
        </div>
        {models.size === 0 && <p className="note">Drop a .glb or .gltf file on the window.</p>}
      </Section>
    </fieldset>
  );
}
