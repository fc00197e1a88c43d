import type { ReactElement } from 'react';
import { tidied } from '../../../../shared/authoring/edits/transform';
import { add, normalize, subtract } from '../../../../shared/geometry/vec3';
import type { Action } from '../../../../shared/project/schema';
import { useEditing, useEditor, useProject, type Editor, type Ray } from '../../../editor';
import { partUnder, pickSurface, Pin } from '../../../viewport';
import { ACTION_KINDS, spotUnder } from '../../play';
import { actionLabels } from './actionLabels';
import { placeOf } from './actionPlaces';
import { showScenarioEditor, useLabView } from './labView';
import { OilTrail } from './OilPath';
import { putAction, removeAction, useChosenScenario } from './scenarioEdits';

/** The action, taking effect at what the ray hits. A shot keeps its muzzle and is aimed again. */
function movedTo(editor: Editor, action: Action, ray: Ray): Action {
  const spot = spotUnder(editor, ray);
  if (!spot) return action;
  if ('position' in action) return { ...action, position: spot };
  if ('path' in action) {
    const shift = subtract(spot, action.path[0]);
    return { ...action, path: action.path.map((point) => tidied(add(point, shift))) };
  }
  if ('part' in action) return { ...action, part: partUnder(editor, ray)?.id ?? action.part };
  if (!('origin' in action)) return action;
  const target = pickSurface(editor, ray)?.point ?? spot;
  return {
    ...action,
    direction: tidied(normalize(subtract(target, action.origin), action.direction)),
  };
}

/** The chosen scenario's actions, while editing. */
export function ActionPins(): ReactElement | null {
  const editor = useEditor();
  const editing = useEditing();
  const scenario = useChosenScenario();
  const chosen = useLabView(({ actionIndex }) => actionIndex);
  // Where a shot lands depends on the parts.
  useProject(({ parts }) => scenario && parts);
  if (!editing || !scenario) return null;
  const labels = actionLabels(scenario.actions);
  const pins = scenario.actions.map((action, index) => {
    const place = placeOf(editor, action);
    const Icon = ACTION_KINDS[action.type].icon;
    if (!place) return null;
    return (
      <Pin
        key={index}
        place={place}
        className="pin"
        aria-label={`${labels[index]} in the viewport`}
        aria-pressed={index === chosen}
        title={`${labels[index]} at ${action.at} s. Drag it onto any surface; Delete removes it.`}
        onClick={() => showScenarioEditor(editor, index)}
        onDelete={() => removeAction(editor, scenario, index)}
        dragLabel="Move action"
        dragTo={(draft, ray) => putAction(draft, scenario.id, index, movedTo(editor, action, ray))}
      >
        <Icon />
      </Pin>
    );
  });
  const trails = scenario.actions.map(
    (action, index) =>
      'path' in action && (
        <OilTrail
          key={index}
          scenarioId={scenario.id}
          index={index}
          action={action}
          chosen={index === chosen}
        />
      ),
  );
  return (
    <div className="pins">
      {trails}
      {pins}
    </div>
  );
}
