import { expand, overlap, unionOf } from '../../geometry/bounds';
import { boundsOf } from '../../geometry/solid';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { Terrain } from '../../geometry/terrain';
import { roleOf, type KeyedLink } from '../../project/derived';
import { compareIds, sortedById } from '../../project/ids';
import type { Project } from '../../project/project';
import type { Building, Link, Part } from '../../project/schema';
import { terrainOf } from '../../project/terrain';
import { freePartsOf } from '../../simulation';
import { partsById } from '../edits/parts';
import { indexParts, partsNear, TOUCHING } from '../linking/bearing';
import { frameUnderFloor, THICKEST_FLOOR } from '../linking/frameBearing';
import { linksByContact, meet } from '../linking/proposeLinks';

/** Every record that a building's checks may depend on, in no useful order. */
export interface BuildingRecords {
  readonly building: Building;
  readonly parts: Part[];
  readonly links: KeyedLink[];
  /** The parts of other buildings that reach into this one's bounds. */
  readonly neighbours: Part[];
  /** Its parts that are meant to move, such as those on a joint, and so need no support. */
  readonly free: Part[];
  readonly materials: Project['materials'];
  readonly settings: Project['settings'];
  readonly terrain: Terrain;
}

interface LinkedPart extends KeyedLink {
  readonly other: Part;
}

/** Metres: about the size of a building. */
const TOWN_CELL = 16;

export function recordsByBuilding(project: Project): BuildingRecords[] {
  const { materials, settings } = project;
  const byId = new Map<string, BuildingRecords>();
  for (const building of sortedById(project.buildings.values())) {
    byId.set(building.id, {
      building,
      parts: [],
      links: [],
      neighbours: [],
      free: [],
      terrain: terrainOf(project),
      materials,
      settings,
    });
  }
  project.parts.forEach((part) => void byId.get(part.buildingId)?.parts.push(part));
  project.links.forEach((link, key) => void byId.get(link.buildingId)?.links.push({ key, link }));
  for (const part of partsById(project, freePartsOf(project)))
    byId.get(part.buildingId)?.free.push(part);

  const built = [...byId.values()].filter(({ parts }) => parts.length > 0);
  const extents = built.map(({ parts }) => expand(unionOf(parts.map(boundsOf)), TOUCHING));
  const town = new SpatialIndex<BuildingRecords>(TOWN_CELL);
  built.forEach((records, i) => town.set(records, extents[i]));
  built.forEach((records, i) => {
    for (const other of town.query(extents[i])) {
      if (other === records) continue;
      for (const part of other.parts) {
        if (overlap(boundsOf(part), extents[i])) records.neighbours.push(part);
      }
    }
  });
  return built;
}

export function sameRecords(a: BuildingRecords, b: BuildingRecords): boolean {
  const same = <Item>(x: Item[], y: Item[], equal: (p: Item, q: Item) => boolean): boolean =>
    x.length === y.length && x.every((item, i) => equal(item, y[i]));
  return (
    a.materials === b.materials &&
    a.settings === b.settings &&
    a.terrain === b.terrain &&
    same(a.free, b.free, Object.is) &&
    same(a.parts, b.parts, Object.is) &&
    same(a.neighbours, b.neighbours, Object.is) &&
    same(a.links, b.links, (p, q) => p.link === q.link && p.key === q.key)
  );
}

/** One building as its checks see it. Parts and links are in id order. */
export class BuildingView {
  readonly building: Building;
  readonly parts: readonly Part[];
  readonly links: readonly KeyedLink[];
  readonly neighbours: readonly Part[];
  readonly free: ReadonlySet<Part>;
  private readonly byId: ReadonlyMap<string, Part>;
  private linked?: ReadonlyMap<string, readonly LinkedPart[]>;
  private index?: SpatialIndex<Part>;
  private supported?: ReadonlySet<Part>;

  /** Findings are cached by `records`, so a check must read nothing else from `project`. */
  constructor(
    readonly project: Project,
    records: BuildingRecords,
  ) {
    this.building = records.building;
    this.parts = sortedById(records.parts);
    this.links = records.links.toSorted((a, b) => compareIds(a.key, b.key));
    this.byId = new Map(this.parts.map((part) => [part.id, part]));
    this.free = new Set(records.free);
    this.neighbours = sortedById(records.neighbours);
  }

  /** Undefined for an id that is not in this building, which is a reference error. */
  part(id: string): Part | undefined {
    return this.byId.get(id);
  }

  linkedTo(part: Part): readonly LinkedPart[] {
    this.linked ??= this.findLinked();
    return this.linked.get(part.id) ?? [];
  }

  /** Those of other buildings too. */
  partsNear(part: Part): Part[] {
    this.index ??= indexParts([...this.parts, ...this.neighbours]);
    return sortedById(partsNear(this.index, part));
  }

  /** The parts whose bounds come within `metres` of its own, those of other buildings too. */
  partsWithin(part: Part, metres: number): Part[] {
    this.index ??= indexParts([...this.parts, ...this.neighbours]);
    return sortedById(this.index.query(expand(boundsOf(part), metres)));
  }

  /** The parts of this building that it could be linked to by contact. */
  partsTouching(part: Part): Part[] {
    return this.partsNear(part).filter(
      (other) => other.buildingId === part.buildingId && meet(part, other),
    );
  }

  /** The frame that carries a post through the floor that it stands on. */
  frameUnder(post: Part): Part[] {
    return frameUnderFloor(post, this.partsAround(post));
  }

  /** What auto-link would give the part if it had no links, and none had been deleted. */
  linksByContact(part: Part): Link[] {
    return linksByContact(this.partsAround(part), [part]);
  }

  /** Whether a chain of links that can hold it leads to a grounded part. */
  isSupported(part: Part): boolean {
    this.supported ??= this.findSupported();
    return this.supported.has(part);
  }

  /** The part, and the fixed parts of this building that are within a floor's thickness of it. */
  private partsAround(part: Part): Part[] {
    return this.partsWithin(part, THICKEST_FLOOR + TOUCHING).filter(
      (other) => other.buildingId === part.buildingId && !this.free.has(other),
    );
  }

  private findLinked(): Map<string, LinkedPart[]> {
    const linked = new Map(this.parts.map(({ id }): [string, LinkedPart[]] => [id, []]));
    for (const { key, link } of this.links) {
      const a = this.part(link.a);
      const b = this.part(link.b);
      if (!a || !b) continue;
      linked.get(a.id)?.push({ key, link, other: b });
      if (a !== b) linked.get(b.id)?.push({ key, link, other: a });
    }
    return linked;
  }

  private findSupported(): Set<Part> {
    const supported = new Set(this.parts.filter((part) => part.grounded));
    for (const holder of supported) {
      for (const { link, other } of this.linkedTo(holder)) {
        if (supported.has(other)) continue;
        if (link.type !== 'WEAK' || roleOf(this.project, other.id) === 'fitting') {
          supported.add(other);
        }
      }
    }
    return supported;
  }
}
