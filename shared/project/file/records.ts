import { Map as Table } from 'immutable';
import type { JsonPath, Problem, Subject } from '../problem';
import { linkKey, type ListedTable, type Project } from '../project';
import type { Building, Link, Part } from '../schema';
import { describePath } from './describeProblem';
import type { ProjectDocument } from './documentSchema';
import { quote } from '../names';
import { withModuleHulls } from '../moduleParts';
import type { Places } from './places';

type Kind = Exclude<keyof Places, 'parts' | 'links' | 'place' | 'pathTo'>;
type Writable<Fields> = { -readonly [Key in keyof Fields]: Fields[Key] };
type WithId = { readonly id: string };
/** Gives a fresh id for a repeated one. `first` is where that was first used. */
type Rename = (id: string, first: JsonPath, path: JsonPath) => string;

function subjectOf(kind: Kind | 'parts', id: string): Subject | undefined {
  if (kind === 'parts') return { kind, ids: [id] };
  return kind === 'building' || kind === 'joint' || kind === 'scenario' || kind === 'variant'
    ? { kind, id }
    : undefined;
}

/** A repeated id is an error, and gets a fresh one so that nothing is lost. */
function renamer(kind: Kind | 'parts', all: () => readonly WithId[], problems: Problem[]): Rename {
  let taken: Set<string> | undefined;
  const lastNumbers = new Map<string, number>();
  return (id, first, path) => {
    taken ??= new Set(all().map(({ id }) => id));
    let number = lastNumbers.get(id) ?? 1;
    let free = id;
    while (taken.has(free)) free = `${id}-${++number}`;
    taken.add(free);
    lastNumbers.set(id, number);
    const message =
      `duplicate id: ${quote(id)} is already used by ${describePath(first)} ` +
      `(the editor opens this one as ${quote(free)})`;
    problems.push({
      severity: 'error',
      code: 'duplicate-id',
      message,
      subject: subjectOf(kind, free),
      path: [...path, 'id'],
    });
    return free;
  };
}

/** Hands out each id once, and notes its place. */
function idClaims(
  kind: Kind,
  all: readonly WithId[],
  places: Places,
  problems: Problem[],
): (id: string, path: JsonPath) => string {
  const rename = renamer(kind, () => all, problems);
  return (id, path) => {
    const first = places[kind].get(id);
    const free = first ? rename(id, first, path) : id;
    places[kind].set(free, path);
    return free;
  };
}

type KeyedRecords = Pick<
  Project,
  'buildings' | 'parts' | 'links' | 'scenarios' | 'variants' | 'mission' | 'cameras' | ListedTable
>;

/**
 * Turns a document's lists into tables, noting each record's place and each repeated id. Its parts and
 * links become the project's own.
 */
export function keyRecords(
  document: ProjectDocument,
  places: Places,
  problems: Problem[],
): KeyedRecords {
  const allParts = (): WithId[] => document.buildings.flatMap((building) => building.parts);
  const renamePart = renamer('parts', allParts, problems);
  const claimBuilding = idClaims('building', document.buildings, places, problems);
  const buildings = new Map<string, Building>();
  const { parts, links } = places;
  const repeats = new Map<string, number>();
  const modules = listed('modules', 'modules');

  document.buildings.forEach(({ parts: partList, links: linkList, ...building }, index) => {
    const buildingId = claimBuilding(building.id, ['buildings', index]);
    buildings.set(buildingId, { ...building, id: buildingId });
    // A pasted copy of a building keeps its links to its own parts, though they are renamed.
    const renamed = new Map<string, string>();
    (partList as Writable<Part>[]).forEach((part, i) => {
      const { id } = part;
      const first = parts.get(id);
      if (first) {
        part.id = renamePart(id, places.pathTo(first) ?? [], ['buildings', index, 'parts', i]);
        if (first.buildingId !== buildingId && !renamed.has(id)) renamed.set(id, part.id);
      }
      if (part.module !== undefined) Object.assign(part, withModuleHulls(part, modules));
      part.buildingId = buildingId;
      parts.set(part.id, part);
    });
    for (const link of linkList as Writable<Link>[]) {
      if (renamed.size > 0) {
        link.a = renamed.get(link.a) ?? link.a;
        link.b = renamed.get(link.b) ?? link.b;
      }
      link.buildingId = buildingId;
      let key = linkKey(link.a, link.b);
      if (links.has(key)) {
        const repeat = (repeats.get(key) ?? 0) + 1;
        repeats.set(key, repeat);
        key = linkKey(link.a, link.b, repeat);
      }
      links.set(key, link);
    }
  });

  function distinct<Item extends WithId>(
    kind: Kind,
    path: JsonPath,
    items: readonly Item[],
  ): Item[] {
    const claim = idClaims(kind, items, places, problems);
    return items.map((item, index) => ({ ...item, id: claim(item.id, [...path, index]) }));
  }

  function listed<Name extends ListedTable>(kind: Kind, table: Name): Project[Name] {
    const items = distinct<WithId>(kind, [table], document[table]);
    return Table(items.map((item) => [item.id, item])) as Project[Name];
  }

  const objectives = distinct('objectives', ['mission', 'objectives'], document.mission.objectives);

  return {
    buildings: Table(buildings),
    parts: Table(parts),
    links: Table(links),
    joints: listed('joint', 'joints'),
    debrisShapes: listed('debrisShapes', 'debrisShapes'),
    windZones: listed('windZones', 'windZones'),
    markers: listed('markers', 'markers'),
    pieces: listed('pieces', 'pieces'),
    prefabs: listed('prefabs', 'prefabs').map((prefab) => ({
      ...prefab,
      parts: prefab.parts.map((part) => withModuleHulls(part, modules)),
    })),
    models: listed('models', 'models'),
    modules,
    scenery: listed('scenery', 'scenery'),
    cameras: distinct('cameras', ['cameras'], document.cameras),
    mission: { ...document.mission, objectives },
    variants: distinct('variant', ['variants'], document.variants),
    scenarios: distinct('scenario', ['scenarios'], document.scenarios),
  };
}
