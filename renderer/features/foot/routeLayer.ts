import { addScaled, AXES, UP, type Vec3 } from '../../../shared/geometry/vec3';
import { PLAYER } from '../../../shared/playtest/onFoot/player';
import { aimOf, eyesOf, type Stance } from '../../../shared/playtest/onFoot/route';
import type { Route } from '../../../shared/project/schema';
import { isEditing, type Editor, type Layer } from '../../editor';
import { batchLayer, LineBatch } from '../../viewport';
import { chosenScript } from '../play';
import { footState, routeInPlay } from './footState';

const COLOR = '#3fe0d0';
const LEVEL = [AXES[0], AXES[2]] as const;

function lifted(point: Vec3, metres = 0.05): Vec3 {
  return addScaled(point, UP, metres);
}

/** The route of the run or of the chosen scenario, and the player on it. Their own eyes see neither. */
export function routeLayer(editor: Editor): Layer {
  const lines = new LineBatch(0.1, 0.35);

  function shownRoute(): Route | undefined {
    if (footState(editor).state.firstPerson) return undefined;
    return isEditing(editor) ? chosenScript(editor).route : routeInPlay(editor);
  }

  function drawRoute(route: Route): void {
    const path = route.map(({ position }) => lifted(position));
    lines.path(path, { color: COLOR, width: 2.5 });
    for (const end of [path[0], path[path.length - 1]])
      lines.line(end, end, { color: COLOR, width: 8 });
    route.forEach(({ charge }, i) => {
      if (charge) lines.line(path[i], charge, { color: COLOR, width: 1.5, dashEvery: 7 });
    });
  }

  function drawPlayer(stance: Stance): void {
    const style = { color: COLOR, width: 3 };
    const eyes = eyesOf(stance);
    for (const height of [0.05, 1.35])
      lines.circle(lifted(stance.position, height), PLAYER.radius, LEVEL, style);
    lines.line(stance.position, eyes, style);
    lines.line(eyes, eyes, { color: COLOR, width: 12 });
    lines.line(eyes, addScaled(eyes, aimOf(stance), 1), { color: COLOR, width: 1.5 });
  }

  function draw(): void {
    const route = shownRoute();
    const { stance } = footState(editor).state;
    if (route) drawRoute(route);
    if (route && stance) drawPlayer(stance);
  }

  return batchLayer([lines], () => [shownRoute(), footState(editor).state.stance], draw);
}
