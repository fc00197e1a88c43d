import { Map as Table } from 'immutable';
import { fromEuler, inverse, rotate } from '../../geometry/quat';
import { AXES, distance, scale, ZERO, type Vec3 } from '../../geometry/vec3';
import { linksOf } from '../../project/derived';
import { Draft } from '../../project/edit';
import { emptyProject, linkKey, type Project } from '../../project/project';
import type { ConnectionType, Copy, Joint, PartFields, Prefab } from '../../project/schema';
import { nameStem } from './naming';
import { mirrorParts, moveParts, rotateParts } from './transform';

/** Metres, or the like in a unit vector. Less than this is rounding, and no override. */
const NOISE = 1e-4;

type ById<Value> = Readonly<Record<string, Value>>;

/** What a prefab and its copies have in common, by the prefab's ids and in its space. */
export interface Contents {
  readonly parts: ById<PartFields>;
  /** By link key: the link's type, or that it was deleted on purpose. */
  readonly pairs: ById<ConnectionType | 'apart'>;
  readonly joints: ById<Joint>;
}

export function endsOf(key: string): [string, string] {
  return JSON.parse(key) as [string, string];
}

export function entryOf<Value>(records: ById<Value>, id: string): Value | undefined {
  return Object.hasOwn(records, id) ? records[id] : undefined;
}

/** Without what each copy has for itself: its group, its flags, its footing and its name's number. */
function inCommon(part: PartFields & { buildingId?: string }, id: string): PartFields {
  const { buildingId, ...fields } = part;
  const name = part.kind === 'sign' ? part.name : nameStem(part.name ?? part.id);
  return { ...fields, id, name, group: undefined, hidden: false, locked: false, grounded: false };
}

function byId<Item extends { id: string }>(items: Iterable<Item>): ById<Item> {
  return Object.fromEntries([...items].map((item) => [item.id, item]));
}

export function contentsOfPrefab({ parts, links, joints, keptApart }: Prefab): Contents {
  return {
    parts: byId(parts.map((part) => inCommon(part, part.id))),
    pairs: Object.fromEntries([
      ...keptApart.map(([a, b]) => [linkKey(a, b), 'apart']),
      ...links.map(({ a, b, type }) => [linkKey(a, b), type]),
    ]),
    joints: byId(joints),
  };
}

/** Takes contents from the prefab's space to where the copy is, or back. */
export function transported(contents: Contents, copy: Copy, way: 'out' | 'back'): Contents {
  const ids = Object.keys(contents.parts);
  const draft = new Draft({
    ...emptyProject(),
    parts: Table(ids.map((id) => [id, { ...contents.parts[id], buildingId: '' }])),
    joints: Table(Object.entries(contents.joints)),
  });
  const turn = fromEuler(copy.rotation);
  const isOut = way === 'out';
  const steps = [
    () => copy.mirrorX && mirrorParts(draft, ids, 0, 0),
    () => copy.mirrorZ && mirrorParts(draft, ids, 2, 0),
    () =>
      copy.rotation.some(Boolean) && rotateParts(draft, ids, ZERO, isOut ? turn : inverse(turn)),
    () => moveParts(draft, ids, scale(copy.position, isOut ? 1 : -1)),
  ];
  for (const step of isOut ? steps : steps.toReversed()) step();
  const { parts, joints } = draft.project;
  return {
    parts: byId([...parts.values()].map(({ buildingId, ...part }) => part)),
    pairs: contents.pairs,
    joints: byId(joints.values()),
  };
}

function isSameTurn(a: Vec3, b: Vec3): boolean {
  return AXES.every(
    (axis) => distance(rotate(fromEuler(a), axis), rotate(fromEuler(b), axis)) < NOISE,
  );
}

function settled<Value extends Vec3 | undefined>(value: Value, original: Value): Value {
  return value && original && distance(value, original) < NOISE ? original : value;
}

/** Puts back the prefab's own numbers wherever only the way there and back has changed them. */
function withoutNoise({ parts, pairs, joints }: Contents, original: Contents): Contents {
  return {
    pairs,
    parts: byId(
      Object.values(parts).map((part) => {
        const { position, rotation } = entryOf(original.parts, part.id) ?? part;
        return {
          ...part,
          position: settled(part.position, position),
          rotation: isSameTurn(part.rotation, rotation) ? rotation : part.rotation,
        };
      }),
    ),
    joints: byId(
      Object.values(joints).map((joint) => {
        const { anchor, anchorB, axis } = entryOf(original.joints, joint.id) ?? joint;
        return {
          ...joint,
          anchor: settled(joint.anchor, anchor),
          anchorB: settled(joint.anchorB, anchorB),
          axis: settled(joint.axis, axis),
        };
      }),
    ),
  };
}

/** The copy as it is now, overrides included. */
export function contentsOfCopy(project: Project, prefab: Prefab, copy: Copy): Contents {
  const present = copy.parts.flatMap(([source, id]) => {
    const part = project.parts.get(id);
    return part ? [{ source, part }] : [];
  });
  const sourceOf = new Map(present.map(({ source, part }) => [part.id, source]));
  const pairs = new Map<string, ConnectionType | 'apart'>();
  function note(a: string, b: string, type: ConnectionType | 'apart'): void {
    const [first, second] = [sourceOf.get(a), sourceOf.get(b)];
    if (first !== undefined && second !== undefined) pairs.set(linkKey(first, second), type);
  }
  for (const home of new Set(present.map(({ part }) => part.buildingId)))
    for (const [a, b] of project.buildings.get(home)?.keptApart ?? []) note(a, b, 'apart');
  for (const id of sourceOf.keys())
    for (const { link } of linksOf(project, id)) note(link.a, link.b, link.type);

  const jointSources = new Map(copy.joints.map(([source, id]) => [id, source]));
  const joints = [...project.joints.values()].flatMap((joint) => {
    const [a, b] = [sourceOf.get(joint.a), sourceOf.get(joint.b ?? joint.a)];
    if (a === undefined || b === undefined) return [];
    return { ...joint, id: jointSources.get(joint.id) ?? joint.id, a, b: joint.b && b };
  });
  const inWorld = {
    parts: byId(present.map(({ source, part }) => inCommon(part, source))),
    pairs: Object.fromEntries(pairs),
    joints: byId(joints),
  };
  return withoutNoise(transported(inWorld, copy, 'back'), contentsOfPrefab(prefab));
}

/** Without the links and joints that have lost a part. */
export function whole({ parts, pairs, joints }: Contents): Contents {
  const has = (id: string): boolean => Object.hasOwn(parts, id);
  return {
    parts,
    pairs: Object.fromEntries(Object.entries(pairs).filter(([key]) => endsOf(key).every(has))),
    joints: byId(Object.values(joints).filter(({ a, b }) => has(a) && has(b ?? a))),
  };
}
