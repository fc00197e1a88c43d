import type { ReactElement } from 'react';
import { assignResource } from '../../../shared/authoring/edits/resources';
import { resourceIdOf, TABLE_OF_SLOT, type ResourceSlot } from '../../../shared/project/derived';
import { compareIds } from '../../../shared/project/ids';
import {
  DAMAGE_SOURCES,
  damageMultipliersSchema,
  materialSchema,
} from '../../../shared/project/schema';
import { helpOf } from '../../../shared/project/schema/fields';
import {
  ChoiceField,
  ColorField,
  Fields,
  nested,
  useEditor,
  type ResourceProps,
} from '../../editor';
import { Choice, Row, Section } from '../../ui';
import { resourceBinding } from './resourceBinding';

function SlotField({ project, id, slot }: ResourceProps & { slot: ResourceSlot }): ReactElement {
  const editor = useEditor();
  const help = helpOf(materialSchema.shape[slot]);
  return (
    <Row help={help}>
      <Choice
        label={help.title}
        value={resourceIdOf(project, id, slot)}
        options={[null, ...[...project[TABLE_OF_SLOT[slot]].keys()].sort(compareIds)]}
        show={(resource) => resource ?? '(none)'}
        onChange={(resource) =>
          editor.edit(`Assign ${slot}`, (draft) => assignResource(draft, id, slot, resource))
        }
      />
    </Row>
  );
}

export function MaterialEditor(props: ResourceProps): ReactElement {
  const of = resourceBinding('materials', props);
  const multipliers = nested(of, 'damageMultipliers', damageMultipliersSchema);
  return (
    <>
      <Section title="Properties">
        <Fields of={of} names={['density', 'strength', 'flags']} />
        <SlotField {...props} slot="debris" />
        <SlotField {...props} slot="burnable" />
        <ChoiceField of={of} name="look" />
        <ColorField of={of} name="color" />
      </Section>
      <Section title="Damage taken">
        <Fields of={multipliers} names={DAMAGE_SOURCES} />
      </Section>
    </>
  );
}
