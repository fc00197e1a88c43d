import { canPerform } from '../authoring/edits/scenarioReferences';
import { numberedId } from '../project/ids';
import { overspending } from '../project/loadout';
import type { Project } from '../project/project';
import type { Expectation, Range, Scenario } from '../project/schema';
import { secondsAt, tickAt, type BuildingStatus, type SimEvent } from '../simulation';
import type { MissionStatus } from './mission/referee';
import { routeUntil } from './onFoot/route';

/** A run as far as it went. */
export interface PlayedRun extends Pick<Scenario, 'seed' | 'actions' | 'viewpoint' | 'route'> {
  readonly ticks: number;
  readonly events: readonly SimEvent[];
  readonly buildings: readonly BuildingStatus[];
  readonly mission: MissionStatus;
}

/** How far integrity may drift before a proposed expectation fails, so that small edits pass. */
const INTEGRITY_LEEWAY = 0.1;
const MOST_PARTS_OF_A_KIND = 2;

/** Seconds, with few decimals, that name exactly this tick. */
export function timeOfTick(tick: number): number {
  return Number(secondsAt(tick).toFixed(3));
}

function buildingExpectations(status: BuildingStatus): Expectation[] {
  const { id: building, compromised, collapsed, integrity } = status;
  if (compromised) return [{ building, compromised, collapsed }];
  const range: Range = [
    Math.max(0, Math.floor((integrity - INTEGRITY_LEEWAY) * 20) / 20),
    Math.min(1, Math.ceil((integrity + INTEGRITY_LEEWAY) * 20) / 20),
  ];
  return [
    { building, compromised },
    { building, integrity: range },
  ];
}

/** What the outcome shows, all of it true of the run: objectives, buildings, and the first parts hit. */
function proposeExpectations(project: Project, run: PlayedRun): Expectation[] {
  const objectives = project.mission.objectives
    .filter(({ id }) => Object.hasOwn(run.mission.objectives, id))
    .map(({ id }) => ({ objective: id, met: run.mission.objectives[id].met }));
  const present = run.buildings.filter(({ id }) => project.buildings.has(id));
  const harmed = present.filter(({ integrity }) => integrity < 1);
  const firstParts = (type: 'part_destroyed' | 'part_ignited'): string[] =>
    [...new Set(run.events.flatMap((event) => (event.type === type ? [event.part] : [])))]
      .filter((id) => project.parts.has(id))
      .slice(0, MOST_PARTS_OF_A_KIND);
  const brokenJoints = run.events
    .flatMap((event) => (event.type === 'joint_broken' ? [event.joint] : []))
    .filter((id) => project.joints.has(id));
  const isWon = run.mission.outcome?.won && !overspending(project.mission.loadout, run.actions);
  const proposed: Expectation[] = [
    ...(isWon ? [{ won: true }] : []),
    ...objectives,
    ...(harmed.length > 0 ? harmed : present.slice(0, 1)).flatMap(buildingExpectations),
    ...firstParts('part_destroyed').map((part) => ({ part, state: 'destroyed' as const })),
    ...brokenJoints.slice(0, MOST_PARTS_OF_A_KIND).map((joint) => ({ joint, broken: true })),
    ...firstParts('part_ignited').map((part) => ({ part, ignited: true })),
  ];
  // The run says nothing of the other variants.
  const variant = project.appliedVariant;
  return variant === null ? proposed : proposed.map((one) => ({ ...one, variant }));
}

/** An id that no scenario has, made from a name and easy to type on a command line. */
export function scenarioIdFor({ scenarios }: Project, name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['scenario'];
  return numberedId(words.join('-'), (id) => scenarios.some((scenario) => scenario.id === id));
}

/** A scenario that repeats the run tick for tick. Charges that had not gone off are left out. */
export function proposeScenario(project: Project, run: PlayedRun, name: string): Scenario {
  return {
    id: scenarioIdFor(project, name),
    name,
    seed: run.seed,
    duration: timeOfTick(run.ticks),
    ...(run.viewpoint && { viewpoint: run.viewpoint }),
    ...(run.route && { route: routeUntil(run.route, run.ticks) }),
    actions: run.actions.filter(
      (action) => tickAt(action.at) < run.ticks && canPerform(project, action),
    ),
    expect: proposeExpectations(project, run),
  };
}
