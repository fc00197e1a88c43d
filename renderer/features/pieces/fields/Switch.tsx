import type { ReactElement } from 'react';
import type { FieldHelp } from '../../../../shared/project/schema/fields';
import { useEditor, type Binding } from '../../../editor';
import { Row } from '../../../ui';

interface SwitchProps<Item, Key extends keyof Item> {
  readonly help: FieldHelp;
  readonly of: Binding<Item>;
  readonly name: Key;
  /** The value that the field gets when it is switched on. */
  readonly first: Item[Key];
}

/** Adds or removes an optional field, such as a joint's motor. */
export function Switch<Item, Key extends keyof Item>({
  help,
  of,
  name,
  first,
}: SwitchProps<Item, Key>): ReactElement {
  const editor = useEditor();
  const on = of.items.every((item) => item[name]);
  const fields = (item: Item): Partial<Item> =>
    ({ [name]: on ? undefined : (item[name] ?? first) }) as Partial<Item>;
  const toggle = (): void =>
    editor.edit(`Set ${help.title.toLowerCase()}`, (draft) => of.change(draft, fields));
  return (
    <Row help={help}>
      <input type="checkbox" aria-label={help.title} checked={on} onChange={toggle} />
    </Row>
  );
}
