import { Trash2, Upload } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { scale } from '../../../shared/geometry/vec3';
import { deleteDebrisShape } from '../../../shared/import/edits/debrisShapeEdits';
import type { Project } from '../../../shared/project/project';
import { partSchema } from '../../../shared/project/schema';
import { FALLBACK_SHAPE, fragmentShapesOf, type FragmentShape } from '../../../shared/simulation';
import { toggled, useEditor } from '../../editor';
import { IconButton, Section, Tip } from '../../ui';
import { PartThumbnail } from '../../viewport';
import { importDebris } from '../art';
import './debris.css';

const SAMPLE = partSchema.parse({ id: 'sample', position: [0, 0, 0], size: [1, 1, 1] });

const ShapeThumbnail = memo(function ShapeThumbnail({
  points,
  proportions,
  color,
  module,
}: FragmentShape & { color: string; module?: string }): ReactElement {
  const size = scale(proportions, 1 / Math.max(...proportions));
  return <PartThumbnail parts={[{ ...SAMPLE, shape: 'convex', points, size, color, module }]} />;
});

/** Every shape that the project has, with those of one debris config pressed. */
export function ShapePicker({
  project,
  configId,
  color,
}: {
  project: Project;
  configId: string;
  color: string;
}): ReactElement {
  const editor = useEditor();
  const shapes = fragmentShapesOf(project);
  const chosen = new Set(project.debrisConfigs.get(configId)?.shapes);
  const names = new Set([...[...project.debrisShapes.keys()].sort(), ...shapes.keys(), ...chosen]);
  const toggle = (name: string): void =>
    editor.edit('Set shapes', (draft) =>
      draft.update('debrisConfigs', configId, { shapes: [...toggled(chosen, name)] }),
    );
  const importButton = (
    <IconButton
      label="Import shapes"
      help="From a .glb or .gltf file. Each mesh becomes one shape, and keeps its look."
      icon={Upload}
      onClick={() => void importDebris(editor, configId).catch(editor.notifyError)}
    >
      Import…
    </IconButton>
  );
  return (
    <Section title="Shapes" actions={importButton}>
      <div className="shape-picker">
        {[...names].map((name) => {
          const shape = shapes.get(name);
          const help = shape
            ? 'Each fragment is one of the pressed shapes, picked at random (debris_scenes).'
            : `There is no such shape, so it gives a ${FALLBACK_SHAPE}. Click to remove it.`;
          return (
            <div key={name}>
              <Tip title={name} help={help}>
                <button aria-pressed={chosen.has(name)} onClick={() => toggle(name)}>
                  {shape && (
                    <ShapeThumbnail
                      {...shape}
                      color={color}
                      module={project.debrisShapes.get(name)?.module}
                    />
                  )}
                  <span>{name}</span>
                </button>
              </Tip>
              {project.debrisShapes.has(name) && (
                <IconButton
                  label={`Delete the shape ${name}`}
                  help="From the project, and from every debris config."
                  icon={Trash2}
                  className="delete-shape"
                  onClick={() =>
                    editor.edit('Delete shape', (draft) => deleteDebrisShape(draft, name))
                  }
                />
              )}
            </div>
          );
        })}
      </div>
      {chosen.size === 0 && (
        <p className="note">With no shape chosen, every fragment is a {FALLBACK_SHAPE}.</p>
      )}
    </Section>
  );
}
