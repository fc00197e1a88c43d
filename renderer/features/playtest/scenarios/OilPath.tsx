import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { tidied } from '../../../../shared/authoring/edits/transform';
import { add, mapVec3, subtract, type Vec3 } from '../../../../shared/geometry/vec3';
import type { Draft } from '../../../../shared/project/edit';
import { ACTION_SCHEMAS, type ActionOf } from '../../../../shared/project/schema';
import { projectorOf, useCamera, useEditor } from '../../../editor';
import { IconButton, NumberInput } from '../../../ui';
import { Pin } from '../../../viewport';
import { spotUnder } from '../../play';
import { putAction } from './scenarioEdits';

/** Metres east to the second point of a path that has only one. */
const FIRST_STEP: Vec3 = [1, 0, 0];

interface PathProps {
  readonly scenarioId: string;
  readonly index: number;
  readonly action: ActionOf<'oil'>;
}

function putPath(
  draft: Draft,
  { scenarioId, index, action }: PathProps,
  path: readonly Vec3[],
): void {
  if (path.length > 0) putAction(draft, scenarioId, index, { ...action, path });
}

/** The trail in the viewport. While its action is chosen, each further point has a pin. */
export function OilTrail({ chosen, ...props }: PathProps & { chosen: boolean }): ReactElement {
  const editor = useEditor();
  const { path } = props.action;
  const points = path.map(projectorOf(useCamera())).filter((point) => point !== null);
  return (
    <>
      <svg className="oil-trail" role="img" aria-label="Oil trail">
        <polyline points={points.join(' ')} />
      </svg>
      {chosen &&
        path.map(
          (point, i) =>
            i > 0 && (
              <Pin
                key={i}
                place={point}
                className="pin small"
                aria-label={`Point ${i + 1} of the oil trail`}
                title="Drag it onto any surface; Delete removes it."
                onDelete={() =>
                  editor.edit('Delete point', (draft) =>
                    putPath(draft, props, path.toSpliced(i, 1)),
                  )
                }
                dragLabel="Move point"
                dragTo={(draft, ray) =>
                  putPath(draft, props, path.with(i, spotUnder(editor, ray) ?? point))
                }
              />
            ),
        )}
    </>
  );
}

export function OilPathFields(props: PathProps): ReactElement {
  const editor = useEditor();
  const { path } = props.action;
  function commit(label: string, changed: readonly Vec3[]): string | null {
    if (!ACTION_SCHEMAS.oil.shape.path.safeParse(changed).success)
      return 'It must be a number within the world.';
    editor.edit(label, (draft) => putPath(draft, props, changed));
    return null;
  }
  const [last, before] = [path[path.length - 1], path.at(-2)];
  const onward = tidied(add(last, before ? subtract(last, before) : FIRST_STEP));
  return (
    <div role="group" aria-label="Path">
      {path.map((point, i) => (
        <div key={i} className="lab-line path-point">
          <small>{i + 1}</small>
          {['X', 'Y', 'Z'].map((name, axis) => (
            <NumberInput
              key={name}
              label={`Point ${i + 1} ${name}`}
              value={point[axis]}
              step={0.05}
              onCommit={(value = NaN) =>
                commit(
                  'Move point',
                  path.with(
                    i,
                    mapVec3(point, (old, at) => (at === axis ? value : old)),
                  ),
                )
              }
            />
          ))}
          <IconButton
            label={`Delete point ${i + 1}`}
            icon={Trash2}
            disabled={path.length === 1}
            onClick={() => commit('Delete point', path.toSpliced(i, 1))}
          />
        </div>
      ))}
      <IconButton
        label="Add a point to the path"
        icon={Plus}
        onClick={() => commit('Add point', [...path, onward])}
      >
        Point
      </IconButton>
    </div>
  );
}
