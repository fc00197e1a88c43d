import type { ReactElement } from 'react';
import type { Draft } from '../../../shared/project/edit';
import type { FieldHelp } from '../../../shared/project/schema/fields';
import { Row } from '../../controls/Row';
import { edit } from '../../stores/document';

interface SwitchProps {
  readonly help: FieldHelp;
  readonly on: boolean;
  readonly change: (draft: Draft, on: boolean) => void;
}

/** Adds or removes an optional group of fields. */
export function Switch({ help, on, change }: SwitchProps): ReactElement {
  return (
    <Row help={help}>
      <input
        type="checkbox"
        aria-label={help.title}
        checked={on}
        onChange={() => edit(`Set ${help.title.toLowerCase()}`, (draft) => change(draft, !on))}
      />
    </Row>
  );
}
