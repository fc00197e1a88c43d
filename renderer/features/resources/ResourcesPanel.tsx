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
import type { Operation } from '../../../shared/project/edit';
import { compareIds } from '../../../shared/project/ids';
import type { ResourceTable } from '../../../shared/project/presets';
import { useDocument, useEditing, useEditor, useTyping, type Feature } from '../../editor';
import { Choice, IconButton, Row, Section, TextInput } from '../../ui';
import { OriginSection } from '../files';

const KINDS = {
  debrisConfigs: {
    tab: 'Debris',
    noun: 'debris config',
    title: 'MaterialDebrisConfig',
  },
  burnables: {
    tab: 'Burnables',
    noun: 'burnable',
    title: 'BurnableMaterial',
  },
  materials: { tab: 'Materials', noun: 'material', title: 'Material' },
} as const;

const NAME_HELP = { title: 'Name', description: 'Whatever uses it follows it to the new name.' };

export function ResourcesPanel(): ReactElement {
  const editor = useEditor();
  const project = useDocument((state) => state.project);
  const editing = useEditing();
  const setTyping = useTyping();
  const forms = editor.features.reduce<Feature['resourceForms']>(
    (all, { resourceForms }) => ({ ...all, ...resourceForms }),
    {},
  );
  const tables = (Object.keys(KINDS) as ResourceTable[]).filter((kind) => forms?.[kind]);
  const [table, setTable] = useState(tables[0]);
  const [wanted, setWanted] = useState<string | undefined>();
  const id = wanted !== undefined && project[table].has(wanted) ? wanted : 'wood';
  const { noun, title } = KINDS[table];
  const Form = forms?.[table];
  const undeletable = deleteRefusal(project, table, id);

  const change = <Result,>(verb: string, operation: Operation<Result>): Result | undefined =>
    editor.edit(`${verb} ${noun}`, operation);

  function rename(typed: string): string | null {
    const name = typed.trim();
    // Renaming a material rewrites its parts, which a run is showing.
    const refusal =
      table === 'materials' && !editing
        ? 'Stop the run to rename a material.'
        : renameRefusal(project, table, name);
    if (refusal !== null) return refusal;
    change('Rename', (draft) => renameResource(draft, table, id, name));
    if (isBuiltIn(table, id))
      editor.notify(`The built-in "${id}" stays in the list, with its default values.`);
    setWanted(name);
    return null;
  }

  function typeName(typed: string | null): void {
    const name = typed?.trim() ?? '';
    const rename: Operation = (draft) => {
      if (draft.project[table].has(id) && renameRefusal(draft.project, table, name) === null)
        renameResource(draft, table, id, name);
    };
    setTyping(typed === null ? null : rename);
  }

  return (
    <div className="panel">
      <div className="bar segmented" role="group" aria-label="Kind of resource">
        {tables.map((kind) => (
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
          onClick={() => setWanted(change('New', (draft) => createResource(draft, table)))}
        />
        <IconButton
          label={`Duplicate ${noun}`}
          icon={CopyPlus}
          onClick={() =>
            setWanted(change('Duplicate', (draft) => duplicateResource(draft, table, id)))
          }
        />
        <IconButton
          label={`Reset ${noun}`}
          help="Puts back its default values."
          icon={RotateCcw}
          onClick={() => change('Reset', (draft) => resetResource(draft, table, id))}
        />
        <IconButton
          label={`Delete ${noun}`}
          help={undeletable ?? undefined}
          icon={Trash2}
          disabled={undeletable !== null}
          onClick={() => change('Delete', (draft) => deleteResource(draft, table, id))}
        />
      </div>
      <div className="scrolls" key={`${table} ${id}`}>
        <Section title={title}>
          <Row help={NAME_HELP}>
            <TextInput label="Resource name" value={id} onCommit={rename} onTyping={typeName} />
          </Row>
        </Section>
        {table !== 'materials' && <OriginSection project={project} table={table} id={id} />}
        {Form && <Form project={project} id={id} />}
      </div>
    </div>
  );
}
