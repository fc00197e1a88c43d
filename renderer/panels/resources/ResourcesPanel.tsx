import { CopyPlus, Plus, RotateCcw, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import {
  createResource,
  deleteRefusal,
  deleteResource,
  duplicateResource,
  isBuiltIn,
  renameRefusal,
  renameResource,
  resetResource,
} from '../../../shared/authoring/edits/resources';
import { compareIds } from '../../../shared/project/ids';
import type { ResourceTable } from '../../../shared/project/presets';
import { Choice } from '../../controls/Choice';
import { IconButton } from '../../controls/IconButton';
import { Row, Section } from '../../controls/Row';
import { TextInput } from '../../controls/TextInput';
import { usePlay } from '../../play/playStore';
import { edit, useDocument } from '../../stores/document';
import { notify } from '../../stores/notices';
import { BurnableEditor } from './BurnableEditor';
import { DebrisEditor } from './DebrisEditor';
import { MaterialEditor } from './MaterialEditor';

const KINDS = {
  debrisConfigs: {
    tab: 'Debris',
    noun: 'debris config',
    title: 'MaterialDebrisConfig',
    Editor: DebrisEditor,
  },
  burnables: {
    tab: 'Burnables',
    noun: 'burnable',
    title: 'BurnableMaterial',
    Editor: BurnableEditor,
  },
  materials: { tab: 'Materials', noun: 'material', title: 'Material', Editor: MaterialEditor },
} as const;

const NAME_HELP = { title: 'Name', description: 'Whatever uses it follows it to the new name.' };

export function ResourcesPanel(): ReactElement {
  const project = useDocument((state) => state.project);
  const editing = usePlay((state) => state.phase === 'editing');
  const [table, setTable] = useState<ResourceTable>('debrisConfigs');
  const [wanted, setWanted] = useState<string | undefined>();
  const id = wanted !== undefined && project[table].has(wanted) ? wanted : 'wood';
  const { noun, title, Editor } = KINDS[table];
  const undeletable = deleteRefusal(project, table, id);

  function rename(typed: string): string | null {
    const name = typed.trim();
    // Renaming a material rewrites its parts, which a run is showing.
    const refusal =
      table === 'materials' && !editing
        ? 'Stop the run to rename a material.'
        : renameRefusal(project, table, name);
    if (refusal !== null) return refusal;
    edit(`Rename ${noun}`, (draft) => renameResource(draft, table, id, name));
    if (isBuiltIn(table, id))
      notify(`The built-in "${id}" stays in the list, with its default values.`);
    setWanted(name);
    return null;
  }

  return (
    <div className="panel">
      <div className="bar segmented" role="group" aria-label="Kind of resource">
        {(Object.keys(KINDS) as ResourceTable[]).map((kind) => (
          <button
            key={kind}
            className="quiet"
            aria-pressed={kind === table}
            onClick={() => setTable(kind)}
          >
            {KINDS[kind].tab}
          </button>
        ))}
      </div>
      <div className="bar">
        <Choice
          label="Resource"
          value={id}
          options={[...project[table].keys()].sort(compareIds)}
          onChange={setWanted}
        />
        <IconButton
          label={`New ${noun}`}
          icon={Plus}
          onClick={() => setWanted(edit(`New ${noun}`, (draft) => createResource(draft, table)))}
        />
        <IconButton
          label={`Duplicate ${noun}`}
          icon={CopyPlus}
          onClick={() =>
            setWanted(edit(`Duplicate ${noun}`, (draft) => duplicateResource(draft, table, id)))
          }
        />
        <IconButton
          label={`Reset ${noun}`}
          help="Puts back its default values."
          icon={RotateCcw}
          onClick={() => edit(`Reset ${noun}`, (draft) => resetResource(draft, table, id))}
        />
        <IconButton
          label={`Delete ${noun}`}
          help={undeletable ?? undefined}
          icon={Trash2}
          disabled={undeletable !== null}
          onClick={() => edit(`Delete ${noun}`, (draft) => deleteResource(draft, table, id))}
        />
      </div>
      <div className="scrolls" key={`${table} ${id}`}>
        <Section title={title}>
          <Row help={NAME_HELP}>
            <TextInput label="Resource name" value={id} onCommit={rename} />
          </Row>
        </Section>
        <Editor project={project} id={id} />
      </div>
    </div>
  );
}
