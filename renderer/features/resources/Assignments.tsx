import type { ReactElement } from 'react';
import { assignResource } from '../../../shared/authoring/edits/resources';
import { resourceIdOf, type ResourceSlot } from '../../../shared/project/derived';
import { compareIds } from '../../../shared/project/ids';
import { useEditor, type ResourceProps } from '../../editor';
import { Section } from '../../ui';

/** The materials that use a debris config or burnable, each of which can be ticked on or off. */
export function Assignments({
  project,
  id,
  slot,
}: ResourceProps & { slot: ResourceSlot }): ReactElement {
  const editor = useEditor();
  return (
    <Section title="Assigned to materials">
      <div className="ticks">
        {[...project.materials.keys()].sort(compareIds).map((material) => {
          const current = resourceIdOf(project, material, slot);
          return (
            <label key={material} title={`${material} now uses ${current ?? 'none'}`}>
              <input
                type="checkbox"
                checked={current === id}
                onChange={({ target }) =>
                  editor.edit(`Assign ${slot}`, (draft) =>
                    assignResource(draft, material, slot, target.checked ? id : null),
                  )
                }
              />
              {material}
            </label>
          );
        })}
      </div>
    </Section>
  );
}
