import { clipOfPrefab, standingOnOrigin } from '../../shared/authoring/edits/prefabs';
import { moveParts } from '../../shared/authoring/edits/transform';
import type { HouseOptions } from '../../shared/authoring/generators/houseOptions';
import { KIT_PIECES } from '../../shared/authoring/pieces/kitPieces';
import { KIT_RIGS } from '../../shared/authoring/pieces/kitRigs';
import { clipOfPiece } from '../../shared/authoring/pieces/pieceEdits';
import { Draft } from '../../shared/project/edit';
import type { Project } from '../../shared/project/project';
import { scenarioSchema, type Scenario } from '../../shared/project/schema';
import {
  fragile,
  generatedHouse,
  SIDES,
  sticksAlong,
} from '../../shared/simulation/testing/houses';

export interface Case {
  readonly project: Project;
  readonly scenario: Scenario;
}

export function caseOf(project: Project, duration: number, actions: object[] = [], seed = 1): Case {
  return { project, scenario: scenarioSchema.parse({ id: 'case', duration, actions, seed }) };
}

/** One of the kit's pieces or rigs, so many metres above the ground. */
export function kitItem(id: string, height = 0): Project {
  const [piece, rig] = [KIT_PIECES.get(id), KIT_RIGS.find(({ prefab }) => prefab.id === id)];
  const clip = piece ? clipOfPiece(piece, KIT_PIECES) : rig && clipOfPrefab(rig.prefab);
  if (!clip) throw new Error(`The kit has no ${id}.`);
  const draft = new Draft(standingOnOrigin(clip));
  moveParts(draft, draft.project.parts.keys(), [0, height, 0]);
  return draft.project;
}

export function shotAt(x: number, y: number, type = 'shot'): object {
  return { at: 0.1, type, origin: [x, y, 5], direction: [0, 0, -1] };
}

/** A generated house, with a stick at each post along one side. */
export function blastedHouse(options: Partial<HouseOptions>, side: string, seed = 1): Case {
  const house = fragile(generatedHouse(options));
  return caseOf(house, 7, sticksAlong(house, SIDES[side]), seed);
}
