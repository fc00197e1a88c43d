import type { ReactElement } from 'react';
import type { Draft } from '../../../../shared/project/edit';
import type { FieldHelp } from '../../../../shared/project/schema/fields';
import { useEditor } from '../../../editor';
import { Row } from '../../../ui';

interface SwitchProps {
  readonly help: FieldHelp;
  readonly on: boolean;
  readonly change: (draft: Draft, on: boolean) => void;
}

/** Adds or removes an optional group of fields. */
export function Switch({ help, on, change }: SwitchProps): ReactElement {
  const editor = useEditor();
  return (
    <Row help={help}>
      <input
        type="checkbox"
        aria-label={help.title}
        checked={on}
        onChange={() =>
          editor.edit(`Set ${help.title.toLowerCase()}`, (draft) => change(draft, !on))
        }
      />
    </Row>
  );
}
