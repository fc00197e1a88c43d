import type { ReactElement } from 'react';
import { moveToBuilding, updateParts } from '../../../shared/authoring/edits/parts';
import { integrityCostOf, massOf, roleOf } from '../../../shared/project/derived';
import { compareIds } from '../../../shared/project/ids';
import { displayName, type Project } from '../../../shared/project/project';
import { partSchema, type Part } from '../../../shared/project/schema';
import {
  CheckField,
  ChoiceField,
  ColorField,
  common,
  NumberField,
  TextField,
  TupleField,
  useEditor,
  type Binding,
} from '../../editor';
import { Choice, countOf, rounded, Row, Section } from '../../ui';
import { appearanceOf } from '../../viewport';
import { PartLinks } from './PartLinks';

const BUILDING_HELP = {
  title: 'Building',
  description:
    'Links stay within one building, so moving a part out deletes those that it leaves behind.',
};
const ROLE_HELP = {
  title: 'Role',
  description: 'Frame has a STRUCTURAL link; a panel has a SURFACE link; a fitting has neither.',
};
const ID_HELP = {
  title: 'Id',
  description: 'The name by which scenarios and the game know this part.',
};

export function PartInspector({
  project,
  parts,
}: {
  project: Project;
  parts: readonly Part[];
}): ReactElement {
  const editor = useEditor();
  const ids = parts.map((part) => part.id);
  const of: Binding<Part> = {
    schema: partSchema,
    items: parts,
    change: (draft, fields) => updateParts(draft, ids, fields),
  };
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
        <TupleField of={of} name="position" />
        <TupleField of={of} name="rotation" />
        <TupleField of={of} name="size" />
      </Section>
      <Section title="Structure">
        <CheckField of={of} name="grounded" />
        <ChoiceField
          of={of}
          name="material"
          options={[...project.materials.keys()].sort(compareIds)}
        />
        <NumberField of={of} name="health" />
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
        <ChoiceField of={of} name="shape" options={shapes} />
        <ColorField of={of} name="color" fallback={appearanceOf(editor.project, first).color} />
        <TextField of={of} name="kind" />
        <TextField of={of} name="group" />
        <CheckField of={of} name="hidden" />
        <CheckField of={of} name="locked" />
        <Row help={BUILDING_HELP}>
          <Choice
            label={BUILDING_HELP.title}
            value={common(parts.map((part) => part.buildingId))}
            options={[...project.buildings.keys()].sort(compareIds)}
            show={(id) => displayName(project.buildings.get(id) ?? { id })}
            onChange={(id) =>
              editor.edit('Move to building', (draft) => moveToBuilding(draft, ids, id))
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
