import type { Project } from '../../project/project';
import type { Objective } from '../../project/schema/mission';
import { secondsAt, tickAt } from '../../simulation';
import { measureOf, type Measure, type RunView } from './measures';

export interface ObjectiveStatus {
  /** A `protect` objective is met for as long as what it protects stands. */
  readonly met: boolean;
  /** From 0 to 1. For `protect`, how far the harm has gone. */
  readonly progress: number;
  /** When it was met or failed for good, in seconds; null while that is open. */
  readonly decidedAt: number | null;
}

export interface MissionStatus {
  readonly objectives: Readonly<Record<string, ObjectiveStatus>>;
  /** Null while the mission is undecided, and always if it has no objectives. */
  readonly outcome: { readonly won: boolean; readonly at: number } | null;
}

/** Seconds that a win waits while something must be protected, since rubble may yet fall on it. */
const DUST_SECONDS = 5;

interface Tracked {
  readonly objective: Objective;
  readonly measure: Measure;
  met: boolean;
  progress: number;
  decidedTick: number | null;
}

const protects = ({ objective }: Tracked): boolean => objective.type === 'protect';

function timeOf(tick: number): number {
  return Math.round(secondsAt(tick) * 1e4) / 1e4;
}

/** Judges a run against the project's mission. Call `judge` after every tick. It only reads the run. */
export class Referee {
  private readonly tracked: readonly Tracked[];
  private readonly needed: readonly Tracked[];
  private readonly lastTick: number;
  private outcome: MissionStatus['outcome'] = null;

  constructor(
    project: Project,
    private readonly view: RunView,
  ) {
    const { objectives, timeLimit } = project.mission;
    this.lastTick = tickAt(timeLimit ?? Infinity);
    this.tracked = objectives.map((objective) => ({
      objective,
      measure: measureOf(objective, project, view),
      met: objective.type === 'protect',
      progress: 0,
      decidedTick: null,
    }));
    const needed = new Set(neededObjectives(objectives));
    this.needed = this.tracked.filter(({ objective }) => needed.has(objective));
  }

  judge(): void {
    const tick = this.view.log.tick - 1;
    for (const tracked of this.tracked) {
      if (tracked.decidedTick !== null) continue;
      tracked.progress = tracked.measure();
      if (tracked.progress === 1) tracked.met = !protects(tracked);
      if (tracked.progress === 1 || tick >= this.lastTick) tracked.decidedTick = tick;
    }
    this.outcome ??= this.outcomeAt(tick);
  }

  status(): MissionStatus {
    const entries = this.tracked.map(({ objective, met, progress, decidedTick }) => [
      objective.id,
      { met, progress, decidedAt: decidedTick === null ? null : timeOf(decidedTick) },
    ]);
    return { objectives: Object.fromEntries(entries), outcome: this.outcome };
  }

  private outcomeAt(tick: number): MissionStatus['outcome'] {
    const { needed } = this;
    if (needed.length === 0) return null;
    const at = timeOf(tick);
    if (needed.some(({ met, decidedTick }) => !met && decidedTick !== null)) {
      return { won: false, at };
    }
    if (!needed.every(({ met }) => met)) return null;
    if (needed.every(({ decidedTick }) => decidedTick !== null)) return { won: true, at };
    const goals = needed.filter((tracked) => !protects(tracked));
    const lastGoal = Math.max(...goals.map(({ decidedTick }) => decidedTick ?? tick));
    const dustSettled = goals.length > 0 && tick >= lastGoal + tickAt(DUST_SECONDS);
    // A fire may yet reach what is protected.
    return dustSettled && !this.view.fire.isAlight ? { won: true, at } : null;
  }
}

/** The required objectives, or all of them if none is required. */
export function neededObjectives(objectives: readonly Objective[]): readonly Objective[] {
  const required = objectives.filter(({ optional }) => !optional);
  return required.length > 0 ? required : objectives;
}
