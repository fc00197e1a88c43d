import { Pencil } from 'lucide-react';
import { memo, useMemo, type ReactElement } from 'react';
import type { z } from 'zod';
import type { KitEntry } from '../../../shared/authoring/kit';
import { suggestedRole } from '../../../shared/authoring/linking/suggestedType';
import { changeModule, partOfModule } from '../../../shared/import/edits/modules';
import { KINDS } from '../../../shared/import/guesses';
import { sortedById } from '../../../shared/project/ids';
import { moduleSchema, type Module } from '../../../shared/project/schema';
import { choice, described } from '../../../shared/project/schema/fields';
import { CommandButton, useEditor, useProject, type Editor } from '../../editor';
import { capitalised, IconButton } from '../../ui';
import { EntryButton } from '../build';
import { propose } from '../proposals';

/** Such as "panel: wall". */
function roleAndKind(module: Module, kind = module.kind): string {
  return `${suggestedRole({ ...partOfModule(module), kind })}: ${kind ?? 'by its shape'}`;
}

function labelOf({ name, node }: Module): string {
  return name ?? capitalised(node.replace(/[_.]+/g, ' '));
}

function editModule(editor: Editor, module: Module): void {
  const kinds = new Map([module.kind, ...KINDS].map((kind) => [roleAndKind(module, kind), kind]));
  const [first, ...others] = [...kinds.keys()].sort();
  const schema = moduleSchema
    .pick({ name: true, material: true, health: true, mass: true })
    .extend({
      role: described(choice([first, ...others]), {
        title: 'Link role',
        description:
          'Auto-link joins frame to frame as STRUCTURAL, a panel as SURFACE and a fitting as WEAK. A door or a window can open.',
      }),
    });
  const { name, material, health, mass } = module;
  propose<z.output<typeof schema>>(editor, {
    title: `Edit ${labelOf(module)}`,
    verb: 'Apply',
    schema,
    names: ['name', 'role', 'material', 'health', 'mass'],
    options: { name, material, health, mass, role: roleAndKind(module) },
    make: (draft, { role, ...fields }) =>
      changeModule(draft, module.id, { ...fields, kind: kinds.get(role) }),
    notes: () => [
      'Its parts follow, except where they have values of their own. Their links stay as they are.',
    ],
  });
}

const ModuleButton = memo(function ModuleButton({ module }: { module: Module }): ReactElement {
  const editor = useEditor();
  const entry = useMemo((): KitEntry => {
    const part = partOfModule(module);
    const group = suggestedRole(part) === 'fitting' ? 'Dressing' : 'Structure';
    return { id: module.id, label: labelOf(module), group, draw: 'point', part };
  }, [module]);
  return (
    <div className="prefab">
      <EntryButton entry={entry} />
      <IconButton
        label={`Edit ${entry.label}`}
        help="Its link role, material and health."
        icon={Pencil}
        className="edit"
        onClick={() => editModule(editor, module)}
      />
    </div>
  );
});

export function ModuleKit(): ReactElement {
  const models = useProject((project) => project.models);
  const modules = useProject((project) => project.modules);
  const listed = sortedById(
    modules.filter(({ model }) => models.get(model)?.as === 'kit').values(),
  );
  return (
    <section className={`kit-group ${listed.length > 0 ? 'leading' : ''}`} aria-label="Models">
      <h3>Models</h3>
      {listed.map((module) => (
        <ModuleButton key={module.id} module={module} />
      ))}
      <CommandButton id="model.import" className="kit-entry">
        Import
      </CommandButton>
    </section>
  );
}
