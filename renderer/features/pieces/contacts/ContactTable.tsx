import { ArrowUp, Plus, RotateCcw, Volume2, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { compareIds } from '../../../../shared/project/ids';
import {
  contactRuleSchema,
  contactTableSchema,
  MATERIAL_FLAGS,
  type ContactRule,
} from '../../../../shared/project/schema';
import { helpOf } from '../../../../shared/project/schema/fields';
import { ruleFor } from '../../../../shared/simulation';
import {
  CommandButton,
  elementOf,
  Fields,
  useEditor,
  useProject,
  useSettings,
  type Editor,
} from '../../../editor';
import { Choice, IconButton, Section } from '../../../ui';
import { EditingDialog } from '../fields/EditingDialog';
import { audition } from '../sound/sound';

const FIELDS = ['particles', 'amount', 'sound', 'volume', 'pitch'] as const;
const GROUND = 'the ground';

function setTable(editor: Editor, label: string, contacts: readonly ContactRule[]): void {
  editor.edit(label, (draft) => draft.set('settings', { ...draft.project.settings, contacts }));
}

/** "wood + metal"; a single flag also stands for that material against anything. */
function nameOf(flags: number): string {
  const named = Object.entries(MATERIAL_FLAGS).filter(([, bit]) => flags & bit);
  const rest = named.reduce((left, [, bit]) => left - bit, flags);
  const names = [...named.map(([name]) => name), ...(rest > 0 ? [`flag ${rest}`] : [])];
  return names.join(' + ') || 'anything';
}

function RuleRow({
  table,
  index,
  matches,
}: {
  table: readonly ContactRule[];
  index: number;
  matches: boolean;
}): ReactElement {
  const editor = useEditor();
  const rule = table[index];
  const of = elementOf(useSettings(), 'contacts', index, contactRuleSchema);
  const without = table.toSpliced(index, 1);
  return (
    <tr aria-current={matches}>
      <th scope="row">{nameOf(rule.flags)}</th>
      {FIELDS.map((name) => (
        <td key={name}>
          <Fields of={of} names={[name]} />
        </td>
      ))}
      <td>
        <IconButton
          label="Listen"
          icon={Volume2}
          disabled={rule.sound === 'none'}
          onClick={() => audition(editor, rule)}
        />
        <IconButton
          label="Move up"
          icon={ArrowUp}
          disabled={index === 0}
          onClick={() => setTable(editor, 'Move contact', without.toSpliced(index - 1, 0, rule))}
        />
        <IconButton
          label="Remove row"
          icon={X}
          onClick={() => setTable(editor, 'Remove contact', without)}
        />
      </td>
    </tr>
  );
}

function ContactTable({ close }: { close: () => void }): ReactElement {
  const editor = useEditor();
  const { materials, settings } = useProject((project) => project);
  const table = settings.contacts;
  const [pair, setPair] = useState<(string | null)[]>(['metal', 'wood']);
  const union = pair.reduce(
    (flags, id) => flags | (id === null ? MATERIAL_FLAGS.ground : (materials.get(id)?.flags ?? 0)),
    0,
  );
  const found = ruleFor(table, union);
  const addRow = (): void =>
    setTable(editor, 'Add contact', [
      contactRuleSchema.parse({ ...found, flags: union }),
      ...table,
    ]);
  return (
    <EditingDialog
      title="Contact table"
      className="contact-table"
      note={helpOf(contactTableSchema).description}
      close={close}
    >
      <div className="joint-row">
        <span>Look up</span>
        {['First material', 'Second material'].map((label, side) => (
          <Choice
            key={label}
            label={label}
            value={pair[side]}
            options={[...[...materials.keys()].sort(compareIds), null]}
            show={(id) => id ?? GROUND}
            onChange={(id) => setPair(pair.with(side, id))}
          />
        ))}
        <IconButton
          label="Add a row for this pair"
          icon={Plus}
          disabled={found?.flags === union}
          onClick={addRow}
        >
          Add a row
        </IconButton>
        <IconButton
          label="Restore the built-in table"
          icon={RotateCcw}
          onClick={() => setTable(editor, 'Restore contacts', contactTableSchema.parse(undefined))}
        />
      </div>
      <div className="contact-rows">
        <table>
          <thead>
            <tr>
              {(['flags', ...FIELDS] as const)
                .map((name) => helpOf(contactRuleSchema.shape[name]))
                .map(({ title, description, unit }) => (
                  <th key={title} title={description}>
                    {title} <small>{unit}</small>
                  </th>
                ))}
            </tr>
          </thead>
          <tbody>
            {table.map((rule, index) => (
              <RuleRow key={index} table={table} index={index} matches={rule === found} />
            ))}
          </tbody>
        </table>
      </div>
    </EditingDialog>
  );
}

export function openContactTable(editor: Editor): void {
  void editor.dialogs.show((close) => <ContactTable close={() => close(null)} />);
}

export function ContactsSection(): ReactElement {
  return (
    <Section title="Contacts">
      <CommandButton id="contacts.edit">Particles and sounds…</CommandButton>
    </Section>
  );
}
