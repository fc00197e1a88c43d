import { Trash2 } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { deleteBuilding } from '../../../shared/authoring/edits/buildings';
import { integrityCostOf, linksOf, massOf, partsOf } from '../../../shared/project/derived';
import { displayName, type Project } from '../../../shared/project/project';
import {
  buildingSchema,
  DAMAGE_SOURCES,
  damageMultipliersSchema,
  type Building,
} from '../../../shared/project/schema';
import { Fields, nested, recordBinding, TextField, useEditing, useEditor } from '../../editor';
import { countOf, IconButton, rounded, Section } from '../../ui';

export function BuildingInspector({
  project,
  building,
}: {
  project: Project;
  building: Building;
}): ReactElement {
  const editor = useEditor();
  const editing = useEditing();
  const of = recordBinding('buildings', buildingSchema, building);
  const totals = useMemo(() => {
    const parts = partsOf(project, building.id);
    return {
      parts: parts.length,
      grounded: parts.filter((part) => part.grounded).length,
      links: new Set(parts.flatMap(({ id }) => linksOf(project, id))).size,
      tonnes: parts.reduce((sum, part) => sum + massOf(project, part), 0) / 1000,
      cost: parts.reduce((sum, part) => sum + integrityCostOf(project, part), 0),
    };
  }, [project, building.id]);
  const remove = (): void =>
    editor.edit(`Delete ${displayName(building)}`, (draft) => deleteBuilding(draft, building.id));
  return (
    <>
      <Section
        title="Building"
        actions={
          <IconButton
            label="Delete building"
            help="Its parts and links go with it."
            icon={Trash2}
            disabled={!editing}
            onClick={remove}
          />
        }
      >
        <TextField of={of} name="name" placeholder={building.id} />
        <p className="note">
          {countOf(totals.parts, 'part')} ({totals.grounded} grounded),{' '}
          {countOf(totals.links, 'link')}, {rounded(totals.tonnes, 1)} t.
        </p>
      </Section>
      <Section title="Structural integrity">
        <Fields of={of} names={['totalHealth', 'compromiseThreshold', 'collapseBias']} />
        <p className="note">
          It is compromised once parts worth{' '}
          {rounded(building.totalHealth * (1 - building.compromiseThreshold), 1)} hp are lost. All
          its parts together are worth {rounded(totals.cost, 1)} hp.
        </p>
        {!editing && (
          <p className="note">Changes apply to the next run. F6 replays this one with them.</p>
        )}
      </Section>
      <Section title="Damage that it takes">
        <Fields
          of={nested(of, 'damageMultipliers', damageMultipliersSchema)}
          names={DAMAGE_SOURCES}
        />
        <p className="note">
          On top of each material's own, so that accidents and intent can be tuned apart.
        </p>
      </Section>
    </>
  );
}
