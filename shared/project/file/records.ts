import { Map as Table } from 'immutable';
import type { JsonPath, Problem, Subject } from '../problem';
import { linkKey, type ListedTable, type Project } from '../project';
import type { Building, Link, Part } from '../schema';
import { describePath } from './describeProblem';
import type { ProjectDocument } from './documentSchema';
import { quote } from '../names';
import { withModuleHulls } from '../moduleParts';
import type { Places } from './places';

type Kind = Exclude<keyof Places, 'link' | 'place'>;
type Claim = (id: string, path: JsonPath) => string;
type WithId = { readonly id: string };

function subjectOf(kind: Kind, id: string): Subject | undefined {
  if (kind === 'parts') return { kind, ids: [id] };
  return kind === 'building' || kind === 'joint' || kind === 'scenario' || kind === 'variant'
    ? { kind, id }
    : undefined;
}

/** Hands out each id once. A repeat is an error, and gets a fresh id so that nothing is lost. */
function idClaims(kind: Kind, all: readonly WithId[], places: Places, problems: Problem[]): Claim {
  const claimed = places[kind];
  const inFile = new Set(all.map(({ id }) => id));
  const lastNumbers = new Map<string, number>();
  return (id, path) => {
    const first = claimed.get(id);
    let free = id;
    if (first) {
      let number = lastNumbers.get(id) ?? 1;
      while (inFile.has(free) || claimed.has(free)) free = `${id}-${++number}`;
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
    }
    claimed.set(free, path);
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
  const allParts = document.buildings.flatMap((building) => building.parts);
  const claimPart = idClaims('parts', allParts, places, problems);
  const claimBuilding = idClaims('building', document.buildings, places, problems);
  const buildings = new Map<string, Building>();
  const parts = new Map<string, Part>();
  const links = new Map<string, Link>();
  const repeats = new Map<string, number>();
  const modules = listed('modules', 'modules');

  document.buildings.forEach(({ parts: partList, links: linkList, ...building }, index) => {
    const buildingId = claimBuilding(building.id, ['buildings', index]);
    buildings.set(buildingId, { ...building, id: buildingId });
    // A pasted copy of a building keeps its links to its own parts, though they are renamed.
    const ownIds = new Map<string, string>();
    partList.forEach((part, i) => {
      const id = claimPart(part.id, ['buildings', index, 'parts', i]);
      if (!ownIds.has(part.id)) ownIds.set(part.id, id);
      parts.set(id, Object.assign(withModuleHulls(part, modules), { id, buildingId }));
    });
    linkList.forEach((link, i) => {
      const a = ownIds.get(link.a) ?? link.a;
      const b = ownIds.get(link.b) ?? link.b;
      let key = linkKey(a, b);
      if (links.has(key)) {
        const repeat = (repeats.get(key) ?? 0) + 1;
        repeats.set(key, repeat);
        key = linkKey(a, b, repeat);
      }
      links.set(key, Object.assign(link, { a, b, buildingId }));
      places.link.set(key, ['buildings', index, 'links', i]);
    });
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
