import type { ReactElement } from 'react';
import { resourceIdOf } from '../../../shared/project/derived';
import { compareIds } from '../../../shared/project/ids';
import { materialSchema, type Material } from '../../../shared/project/schema';
import { Fields, type ResourceProps } from '../../editor';
import { Section } from '../../ui';
import { Assignments, resourceBinding } from '../resources';
import { ScatterPreview } from './ScatterPreview';
import { ShapePicker } from './ShapePicker';

const UNASSIGNED = materialSchema.parse({});

/** A material that breaks into the config, which gives its fragments their size and colour. */
function materialUsing({ project, id }: ResourceProps): Material {
  const user = [id, ...[...project.materials.keys()].sort(compareIds)].find(
    (material) =>
      project.materials.has(material) && resourceIdOf(project, material, 'debris') === id,
  );
  return (user === undefined ? undefined : project.materials.get(user)) ?? UNASSIGNED;
}

export function DebrisEditor(props: ResourceProps): ReactElement {
  const { project, id } = props;
  const of = resourceBinding('debrisConfigs', props);
  const material = materialUsing(props);
  return (
    <>
      <ScatterPreview
        config={of.items[0]}
        material={material}
        debrisShapes={project.debrisShapes}
      />
      <Section title="Fragments">
        <Fields
          of={of}
          names={[
            'fragmentCountRange',
            'fragmentMassRange',
            'ejectForce',
            'lifetime',
            'materialType',
          ]}
        />
      </Section>
      <ShapePicker project={project} configId={id} color={material.color} />
      <Assignments {...props} slot="debris" />
    </>
  );
}
