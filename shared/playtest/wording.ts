import { nameParts } from '../authoring/checks/wording';
import { counted } from '../project/names';
import { displayName, nameIn, type Project } from '../project/project';
import {
  BUILDING_TIMES,
  type BuildingTime,
  type Expectation,
  type JointType,
} from '../project/schema';
import type { Objective } from '../project/schema/mission';
import { secondsAt, type DamageKind, type SimEvent } from '../simulation';
import { describeAction } from '../project/actions';
import { variantOf } from '../project/variants';
import { describeRange, type Check } from './expectations';

export function timeText(tick: number): string {
  return `${secondsAt(tick).toFixed(2)} s`;
}

function namesOf(project: Project, ids: readonly string[]): string {
  return nameParts(ids.flatMap((id) => project.parts.get(id) ?? []));
}

export const DESTROYED_BY: Record<DamageKind, string> = {
  direct: 'was destroyed',
  blast: 'was blown apart',
  shot: 'was shot to pieces',
  impact: 'broke on impact',
  fire: 'burnt through',
  link: 'went with its neighbour',
  crush: 'was crushed by the weight above it',
  collapse: 'was torn apart by the collapse',
};

const JOINT_NOUNS: Record<JointType, string> = {
  weld: 'weld',
  revolute: 'hinge',
  distance: 'rope',
  prismatic: 'slider',
};

/** To follow "the": such as "hinge of Gate", or "joint Left chain" if it has a name. */
export function jointName(project: Project, id: string): string {
  const joint = project.joints.get(id);
  if (!joint || joint.name) return `joint ${joint?.name ?? id}`;
  const to = joint.b === undefined ? '' : ` to ${nameIn(project, 'parts', joint.b)}`;
  return `${JOINT_NOUNS[joint.type]} ${to ? 'from' : 'of'} ${nameIn(project, 'parts', joint.a)}${to}`;
}

/** A part's name, with its building's if that is not the building of the part `seenFrom`. */
export function partFrom(project: Project, id: string, seenFrom: string): string {
  const [own, other] = [id, seenFrom].map((part) => project.parts.get(part)?.buildingId);
  const building =
    own === undefined || own === other ? '' : ` of ${nameIn(project, 'buildings', own)}`;
  return `${nameIn(project, 'parts', id)}${building}`;
}

export function howItBroke(
  project: Project,
  { a, utilisation, under }: Extract<SimEvent, { type: 'link_broken' }>,
): string {
  if (!utilisation) return 'broke';
  const source = under === undefined ? '' : `, from ${partFrom(project, under, a)}`;
  return `broke under ${Math.round(utilisation * 100)}% of its strength${source}`;
}

export function howItMoved(
  project: Project,
  { part, by, against }: Extract<SimEvent, { type: 'part_dislodged' }>,
): string {
  if (against === undefined) return 'was thrown from where it lay';
  const other = partFrom(project, against, part);
  return by === 'support' ? `lost the support of ${other}` : `was knocked by ${other}`;
}

export function jointFailure({
  by,
  load = 0,
}: Extract<SimEvent, { type: 'joint_broken' }>): string {
  if (by === 'shot') return 'was cut by a bullet';
  if (by === 'part') return 'lost its part';
  return `broke under ${Math.round(load)} ${by === 'force' ? 'N' : 'N·m'}`;
}

/** Null for an event that is too small to tell. */
export function describeEvent(project: Project, event: SimEvent): string | null {
  const name = (id: string): string => nameIn(project, 'parts', id);
  switch (event.type) {
    case 'action':
      return event.action.type === 'viewpoint' ? null : describeAction(project, event.action);
    case 'part_destroyed':
      return `${name(event.part)} ${DESTROYED_BY[event.by]}${event.against === undefined ? '' : ` with ${partFrom(project, event.against, event.part)}`}${event.lastBlow === undefined ? '' : ', already weakened'}`;
    case 'part_dislodged':
      return `${name(event.part)} ${howItMoved(project, event)}`;
    case 'oil_ignited':
      return 'Oil caught fire';
    case 'part_collapsed':
      return `${name(event.part)} came loose`;
    case 'part_ignited':
      return `${name(event.part)} caught fire`;
    case 'link_broken':
      return `The link from ${name(event.a)} to ${name(event.b)} ${howItBroke(project, event)}`;
    case 'joint_broken':
      return `The ${jointName(project, event.joint)} ${jointFailure(event)}`;
    case 'tendon_broken':
      return `The tendon of the ${jointName(project, event.joint)} gave way`;
    case 'part_exploded':
      return `${nameIn(project, 'parts', event.part)} went off`;
    case 'structure_compromised':
      return `${nameIn(project, 'buildings', event.building)} is compromised`;
    case 'structure_collapsed':
      return `${nameIn(project, 'buildings', event.building)} has collapsed`;
    case 'contents_spilled':
      return `${name(event.part)} spilled ${counted(Math.round(event.litres), 'litre')} of ${event.liquid}`;
    case 'guard_saw_fire':
      return `${nameIn(project, 'markers', event.marker)} saw fire`;
    case 'suffocation_started':
      return `${nameIn(project, 'markers', event.marker)} started to suffocate`;
    case 'suffocation_ended':
      return `${nameIn(project, 'markers', event.marker)} can breathe again`;
    default:
      return null;
  }
}

/** Worded from its target, whatever its name. */
export function describeTarget(project: Project, objective: Objective): string {
  const building = (id: string): string => nameIn(project, 'buildings', id);
  switch (objective.type) {
    case 'destroy':
      return `Destroy ${namesOf(project, objective.parts)}`;
    case 'collapse':
      return `Bring down ${building(objective.building)}`;
    case 'sever':
      return `Cut ${nameIn(project, 'parts', objective.a)} off from ${nameIn(project, 'parts', objective.b)}`;
    case 'burn':
      return `Burn ${Math.round(objective.share * 100)}% of ${building(objective.building)}`;
    case 'protect': {
      const whole = objective.building === undefined ? '' : building(objective.building);
      const targets = [whole, namesOf(project, objective.parts ?? [])].filter(Boolean);
      return `Keep ${targets.join(' and ')} standing`;
    }
  }
}

export function describeObjective(project: Project, objective: Objective): string {
  return objective.name || describeTarget(project, objective);
}

function subjectOf(project: Project, expectation: Expectation): string {
  const { part, parts, building, joint, objective } = expectation;
  const aim = project.mission.objectives.find(({ id }) => id === objective);
  const subjects = [
    part && nameIn(project, 'parts', part),
    parts && namesOf(project, parts),
    building && nameIn(project, 'buildings', building),
    joint && `The ${jointName(project, joint)}`,
    aim && describeObjective(project, aim),
  ];
  return subjects.filter(Boolean).join(', ') || 'The scene';
}

/** A check's subject, such as `part post-4`, by the name that the designer gave it. */
function describeSubject(project: Project, { subject }: Check): string {
  const [kind] = subject.split(' ');
  const id = subject.slice(kind.length + 1);
  const about = kind === 'parts' ? { parts: id.split(', ') } : { [kind]: id };
  return subjectOf(project, about);
}

const TIME_VERBS: Record<BuildingTime, string> = {
  ignitedAt: 'catches fire',
  compromisedAt: 'is compromised',
  collapsedAt: 'collapses',
};

/** Such as "Saloon: collapsed at 4 s: expected true, but got false". */
export function describeFailure(project: Project, check: Check): string {
  const { at, expected, actual } = check;
  return `${describeCheck(project, check)}${at === null ? '' : ` at ${at} s`}: expected ${expected}, but got ${actual}`;
}

export function describeCheck(project: Project, check: Check): string {
  const time = BUILDING_TIMES.find((name) => name === check.check);
  return `${describeSubject(project, check)}: ${time ? `${TIME_VERBS[time]} (s)` : check.check}`;
}

/** Such as "Saloon: not compromised, integrity 0.3 to 0.7". */
export function describeExpectation(project: Project, expectation: Expectation): string {
  const flags = (['met', 'ignited', 'compromised', 'collapsed', 'broken', 'won'] as const).flatMap(
    (key) => (expectation[key] === undefined ? [] : `${expectation[key] ? '' : 'not '}${key}`),
  );
  const { state, health, fuel, integrity, fragments, moved, at } = expectation;
  const [x, y, z] = [moved?.x, moved?.y, moved?.z];
  const ranges = Object.entries({
    health,
    fuel,
    integrity,
    fragments,
    [`sticks needed${expectation.reachable ? ' on foot' : ''}`]: expectation.sticksNeeded,
    'moved x': x,
    'moved y': y,
    'moved z': z,
  }).flatMap(([what, range]) => (range ? `${what} ${describeRange(range)}` : []));
  const times = BUILDING_TIMES.flatMap((time) => {
    const range = expectation[time];
    return range ? `${TIME_VERBS[time]} ${describeRange(range)} s in` : [];
  });
  const checks = [...(state ? [[state].flat().join(' or ')] : []), ...flags, ...ranges, ...times];
  const variant = variantOf(project, expectation.variant ?? null);
  const only = variant ? ` (in ${displayName(variant)})` : '';
  const when = at === undefined ? '' : ` at ${at} s`;
  return `${subjectOf(project, expectation)}: ${checks.join(', ')}${when}${only}`;
}
