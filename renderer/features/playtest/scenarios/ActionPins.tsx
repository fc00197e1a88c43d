import { useRef, type PointerEvent, type ReactElement } from 'react';
import { tidied } from '../../../../shared/authoring/edits/transform';
import { add, normalize, subtract, type Vec3 } from '../../../../shared/geometry/vec3';
import type { Action, Scenario } from '../../../../shared/project/schema';
import { usePlay } from '../../../play/playStore';
import { beginTransaction, useProject, type Transaction } from '../../../stores/document';
import { useCamera } from '../../../stores/view';
import { spotUnder } from '../../../tools/play/playTools';
import { projectorOf, rayThrough, type Ray } from '../../../viewport/camera/camera';
import { partsAlong, pickSurface } from '../../../viewport/picking';
import { showScenarioEditor, useLabView } from '../labView';
import { ACTION_ICONS, actionLabels } from './actionLooks';
import { placeOf } from './actionPlaces';
import { putAction, removeAction, useChosenScenario } from './scenarioEdits';

const DRAG_PIXELS = 4;

/** The action, taking effect at what the ray hits. A shot keeps its muzzle and is aimed again. */
function movedTo(action: Action, ray: Ray): Action {
  const spot = spotUnder({ ray });
  if (!spot) return action;
  if ('position' in action) return { ...action, position: spot };
  if ('path' in action) {
    const shift = subtract(spot, action.path[0]);
    return { ...action, path: action.path.map((point) => tidied(add(point, shift))) };
  }
  if ('part' in action)
    return { ...action, part: partsAlong(ray).at(0)?.staged.part.id ?? action.part };
  if (!('origin' in action)) return action;
  const target = pickSurface(ray)?.point ?? spot;
  return {
    ...action,
    direction: tidied(normalize(subtract(target, action.origin), action.direction)),
  };
}

interface Drag {
  readonly from: readonly [number, number];
  readonly action: Action;
  transaction: Transaction | null;
}

function Pins({
  scenario,
  places,
}: {
  scenario: Scenario;
  places: readonly (Vec3 | null)[];
}): ReactElement {
  const camera = useCamera();
  const chosen = useLabView(({ actionIndex }) => actionIndex);
  const drag = useRef<Drag | null>(null);
  const project = projectorOf(camera);
  const labels = actionLabels(scenario.actions);

  function move({ clientX, clientY, currentTarget }: PointerEvent, index: number): void {
    const box = currentTarget.parentElement?.getBoundingClientRect();
    if (!drag.current || !box) return;
    const { from, action, transaction } = drag.current;
    if (!transaction && Math.hypot(clientX - from[0], clientY - from[1]) < DRAG_PIXELS) return;
    const ray = rayThrough(camera, [clientX - box.left, clientY - box.top]);
    drag.current.transaction ??= beginTransaction('Move action');
    drag.current.transaction.update((draft) =>
      putAction(draft, scenario.id, index, movedTo(action, ray)),
    );
  }

  function release(finish: 'commit' | 'cancel'): void {
    drag.current?.transaction?.[finish]();
    drag.current = null;
  }

  return (
    <div className="action-pins">
      {scenario.actions.map((action, index) => {
        const place = places[index];
        const at = place && project(place);
        const Icon = ACTION_ICONS[action.type];
        return (
          at && (
            <button
              key={index}
              className="pin"
              style={{ left: at[0], top: at[1] }}
              aria-label={`${labels[index]} in the viewport`}
              aria-pressed={index === chosen}
              title={`${labels[index]} at ${action.at} s. Drag it onto any surface; Delete removes it.`}
              onClick={() => showScenarioEditor(index)}
              onKeyDown={(event) => {
                if (event.key !== 'Delete' && event.key !== 'Backspace') return;
                event.preventDefault();
                removeAction(scenario, index);
              }}
              onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
                currentTarget.setPointerCapture(pointerId);
                drag.current = { from: [clientX, clientY], action, transaction: null };
              }}
              onPointerMove={(event) => move(event, index)}
              onPointerUp={() => release('commit')}
              onLostPointerCapture={() => release('cancel')}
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
  // Where a shot lands follows the parts, and is worked out here so that moving the camera does not.
  useProject(({ parts }) => parts);
  return <Pins scenario={scenario} places={scenario.actions.map(placeOf)} />;
}

function WiredPins(): ReactElement {
  const wired = usePlay((state) => state.wired);
  const project = projectorOf(useCamera());
  return (
    <div className="action-pins">
      {wired.map(({ position }, index) => {
        const at = project(position);
        return (
          at && (
            <span
              key={index}
              className="pin"
              role="img"
              aria-label="Wired charge"
              style={{ left: at[0], top: at[1] }}
            >
              <ACTION_ICONS.dynamite />
            </span>
          )
        );
      })}
    </div>
  );
}

/** While editing, the chosen scenario's actions. During Play, the charges that wait for the plunger. */
export function ActionPins(): ReactElement | null {
  const scenario = useChosenScenario();
  const editing = usePlay(({ phase }) => phase === 'editing');
  const anyWired = usePlay(({ wired }) => wired.length > 0);
  if (anyWired) return <WiredPins />;
  return editing && scenario ? <ScenarioPins scenario={scenario} /> : null;
}
