import { standingOnOrigin } from '../../../../shared/authoring/edits/prefabs';
import { moveParts, rotateParts } from '../../../../shared/authoring/edits/transform';
import { clipOfPiece } from '../../../../shared/authoring/pieces/pieceEdits';
import type { Pose } from '../../../../shared/geometry/pose';
import { fromEuler } from '../../../../shared/geometry/quat';
import type { Shaped } from '../../../../shared/geometry/shapes';
import { ZERO, type Vec3 } from '../../../../shared/geometry/vec3';
import { bitsIn, fragmentsIn } from '../../../../shared/playtest/frameRows';
import { Draft } from '../../../../shared/project/edit';
import type { Project } from '../../../../shared/project/project';
import type { Piece } from '../../../../shared/project/schema';
import { fragmentShapesOf, GRAVITY, Simulation, tickAt } from '../../../../shared/simulation';
import { fromSent, toSent, type SentProject } from '../../../../shared/workers/sentProject';

/** How long the run goes on after the landing. */
const AFTERMATH_SECONDS = 1.75;

/** Plain data, so that it can be sent to a worker. */
export interface Drop {
  readonly piece: Piece;
  /** Metres from the ground to its lowest point. */
  readonly height: number;
  /** Degrees. */
  readonly tilt: number;
  /** The project's settings, pieces and resources. */
  readonly library: SentProject;
}

export interface Prop extends Pose {
  readonly shaped: Shaped;
  readonly size: Vec3;
  readonly material: string;
  readonly color?: string;
}

export interface DropResult {
  /** What is there after each tick. */
  readonly scenes: readonly (readonly Prop[])[];
  /** The N·s that its whole mass carries into the ground. */
  readonly momentum: number;
  /** Fixtures that were knocked off whole, and those that were destroyed. */
  readonly shed: number;
  readonly smashed: number;
  /** Alive at the end. */
  readonly bits: number;
  readonly fragments: number;
}

export function dropOf(project: Project, piece: Piece, height: number, tilt: number): Drop {
  const { settings, pieces, materials, debrisConfigs, debrisShapes } = project;
  const library = toSent({ settings, pieces, materials, debrisConfigs, debrisShapes });
  return { piece, height, tilt, library };
}

function stageFor(drop: Drop): Project {
  const { pieces, ...resources } = fromSent(drop.library);
  const draft = new Draft(clipOfPiece(drop.piece, pieces));
  rotateParts(draft, draft.project.parts.keys(), ZERO, fromEuler([drop.tilt / 2, 0, drop.tilt]));
  const raised = new Draft(standingOnOrigin(draft.project));
  moveParts(raised, raised.project.parts.keys(), [0, drop.height, 0]);
  return { ...raised.project, ...resources };
}

/** Drops the piece in the real simulation. Await `loadPhysics` first. */
export function runDrop(drop: Drop): DropResult {
  const project = stageFor(drop);
  const shapes = [...fragmentShapesOf(project).values()];
  const { material, color } = drop.piece;
  const simulation = new Simulation(project, { seed: 1 });
  const { parts } = simulation.view.town;
  const scenes: Prop[][] = [];
  const counts = { bits: 0, fragments: 0 };
  try {
    while (simulation.tick < tickAt(Math.sqrt((2 * drop.height) / GRAVITY) + AFTERMATH_SECONDS)) {
      simulation.step();
      const frame = simulation.takeFrame();
      const whole = parts
        .filter(({ state }) => state !== 'destroyed')
        .map(({ authored, position, rotation, size }): Prop => ({
          shaped: authored,
          position,
          rotation,
          size,
          material,
          color,
        }));
      const bits = bitsIn(frame.pieces.bits, project).map(({ piece, fixture, pose }): Prop => ({
        ...pose,
        shaped: fixture,
        size: fixture.size,
        material: piece.material,
        color: piece.color,
      }));
      const fragments = fragmentsIn(frame.fragments).map(({ shape, pose, size }): Prop => ({
        ...pose,
        shaped: { shape: 'convex', points: shapes[shape].points },
        size,
        material,
        color,
      }));
      scenes.push([...whole, ...bits, ...fragments]);
      [counts.bits, counts.fragments] = [bits.length, fragments.length];
    }
  } finally {
    simulation.dispose();
  }
  const left = parts.filter(({ state }) => state !== 'destroyed');
  return {
    scenes,
    momentum: parts.reduce((sum, { mass }) => sum + mass, 0) * Math.sqrt(2 * GRAVITY * drop.height),
    shed: left.filter(({ links }) => links.length > 0 && links.every(({ broken }) => broken))
      .length,
    smashed: parts.length - left.length,
    ...counts,
  };
}
