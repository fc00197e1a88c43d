import type { ReactElement } from 'react';
import { tidied } from '../../../../shared/authoring/edits/transform';
import { add, normalize, subtract, type Vec3 } from '../../../../shared/geometry/vec3';
import type { Action, Scenario } from '../../../../shared/project/schema';
import {
  projectorOf,
  useCamera,
  useEditing,
  useEditor,
  useProject,
  type Editor,
  type Ray,
} from '../../../editor';
import { partsAlong, pickSurface, usePinDrag } from '../../../viewport';
import { ACTION_KINDS, spotUnder } from '../../play';
import { actionLabels } from './actionLabels';
import { placeOf } from './actionPlaces';
import { showScenarioEditor, useLabView } from './labView';
import { putAction, removeAction, useChosenScenario } from './scenarioEdits';

/** The action, taking effect at what the ray hits. A shot keeps its muzzle and is aimed again. */
function movedTo(editor: Editor, action: Action, ray: Ray): Action {
  const spot = spotUnder(editor, { ray });
  if (!spot) return action;
  if ('position' in action) return { ...action, position: spot };
  if ('path' in action) {
    const shift = subtract(spot, action.path[0]);
    return { ...action, path: action.path.map((point) => tidied(add(point, shift))) };
  }
  if ('part' in action)
    return { ...action, part: partsAlong(editor, ray).at(0)?.staged.part.id ?? action.part };
  if (!('origin' in action)) return action;
  const target = pickSurface(editor, ray)?.point ?? spot;
  return {
    ...action,
    direction: tidied(normalize(subtract(target, action.origin), action.direction)),
  };
}

function Pins({
  scenario,
  places,
}: {
  scenario: Scenario;
  places: readonly (Vec3 | null)[];
}): ReactElement {
  const editor = useEditor();
  const camera = useCamera();
  const chosen = useLabView(({ actionIndex }) => actionIndex);
  const dragging = usePinDrag();
  const project = projectorOf(camera);
  const labels = actionLabels(scenario.actions);

  return (
    <div className="action-pins">
      {scenario.actions.map((action, index) => {
        const place = places[index];
        const at = place && project(place);
        const Icon = ACTION_KINDS[action.type].icon;
        return (
          at && (
            <button
              key={index}
              className="pin"
              style={{ left: at[0], top: at[1] }}
              aria-label={`${labels[index]} in the viewport`}
              aria-pressed={index === chosen}
              title={`${labels[index]} at ${action.at} s. Drag it onto any surface; Delete removes it.`}
              onClick={() => showScenarioEditor(editor, index)}
              onKeyDown={(event) => {
                if (event.key !== 'Delete' && event.key !== 'Backspace') return;
                event.preventDefault();
                removeAction(editor, scenario, index);
              }}
              {...dragging('Move action', (draft, ray) =>
                putAction(draft, scenario.id, index, movedTo(editor, action, ray)),
              )}
            >
              <Icon />
            </button>
          )
        );
      })}
    </div>
  );
}

function ScenarioPins({ scenario }: { scenario: Scenario }): ReactElement {
  const editor = useEditor();
  // Where a shot lands depends on the parts. It is found here, so that moving the camera does not redo it.
  useProject(({ parts }) => parts);
  return (
    <Pins scenario={scenario} places={scenario.actions.map((action) => placeOf(editor, action))} />
  );
}

/** The chosen scenario's actions, while editing. */
export function ActionPins(): ReactElement | null {
  const scenario = useChosenScenario();
  const editing = useEditing();
  return editing && scenario ? <ScenarioPins scenario={scenario} /> : null;
}
