import type { ReactElement } from 'react';
import { transferParts } from '../../../shared/authoring/arranging/mergeBuildings';
import { integrityCostOf, massOf, roleOf } from '../../../shared/project/derived';
import { compareIds } from '../../../shared/project/ids';
import { displayName } from '../../../shared/project/project';
import type { Part } from '../../../shared/project/schema';
import {
  ChoiceField,
  ColorField,
  common,
  Fields,
  NumberField,
  partsBinding,
  TextField,
  useEditor,
  type Slots,
} from '../../editor';
import { Choice, countOf, rounded, Row, Section } from '../../ui';
import { appearanceOf } from '../../viewport';
import { PartLinks } from './PartLinks';

const BUILDING_HELP = {
  title: 'Building',
  description:
    'Links stay within one building, so moving a part out deletes those that it leaves behind. Moving every part merges the two.',
};
const ROLE_HELP = {
  title: 'Role',
  description: 'Frame has a STRUCTURAL link; a panel has a SURFACE link; a fitting has neither.',
};
const ID_HELP = {
  title: 'Id',
  description: 'The name by which scenarios and the game know this part.',
};

export function PartInspector({ project, parts }: Slots['partSections']): ReactElement {
  const editor = useEditor();
  const ids = parts.map((part) => part.id);
  const of = partsBinding(parts);
  const [first] = parts;
  const automatic = (value: (part: Part) => number): string =>
    `auto ${common(parts.map((part) => rounded(value(part), 2))) ?? ''}`;
  const shapes = [
    'box',
    'cylinder',
    'wedge',
    ...(parts.every((part) => part.points) ? ['convex'] : []),
  ];
  return (
    <>
      <Section title={parts.length === 1 ? 'Part' : countOf(parts.length, 'part')}>
        {parts.length === 1 && <TextField of={of} name="name" placeholder={first.id} />}
        <Fields of={of} names={['position', 'rotation', 'size']} />
      </Section>
      <Section title="Structure">
        <Fields of={of} names={['grounded', 'material', 'health']} />
        <NumberField of={of} name="mass" fallback={automatic((part) => massOf(project, part))} />
        <NumberField
          of={of}
          name="integrityCost"
          fallback={automatic((part) => integrityCostOf(project, part))}
        />
        <Row help={ROLE_HELP}>
          <output aria-label="Role">
            {common(ids.map((id) => roleOf(project, id))) ?? 'Mixed'}
          </output>
        </Row>
      </Section>
      {parts.length === 1 && <PartLinks project={project} part={first} />}
      <Section title="Details">
        {parts.some(({ module, hulls }) => module ?? hulls) ? (
          <p className="note">
            Its shape is {parts[0].module ? `the module ${parts[0].module}` : 'its hulls'}.
          </p>
        ) : (
          <ChoiceField of={of} name="shape" options={shapes} />
        )}
        <ColorField of={of} name="color" fallback={appearanceOf(editor.project, first).color} />
        <Fields of={of} names={['kind', 'group', 'hidden', 'locked']} />
        <Row help={BUILDING_HELP}>
          <Choice
            label={BUILDING_HELP.title}
            value={common(parts.map((part) => part.buildingId))}
            options={[...project.buildings.keys()].sort(compareIds)}
            show={(id) => displayName(project.buildings.get(id) ?? { id })}
            onChange={(id) =>
              editor.edit('Move to building', (draft) => transferParts(draft, ids, id))
            }
          />
        </Row>
        {parts.length === 1 && (
          <Row help={ID_HELP}>
            <output aria-label="Id">{first.id}</output>
          </Row>
        )}
      </Section>
    </>
  );
}
