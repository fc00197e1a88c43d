import { contactBetween } from '../../geometry/contact';
import { expand } from '../../geometry/bounds';
import { packed } from '../../project/packed';
import { sectionOf } from '../rules/loads/section';
import { centreOfMass } from '../rules/loads/statics';
import { floating } from '../rules/structure/support';
import type { SimBuilding, SimPart } from '../state/parts';
import type { Scene } from '../state/scene';
import { CONNECTION_TYPES } from '../../project/schema';

/** Metres. Parts that are built no deeper into each other only touch. */
const EMBEDDED = 0.01;
/** A part sunk no deeper than these metres into what it stands on is lifted out of it. */
const LIFTABLE = 0.1;
/** The upward part of a contact normal from which one thing stands on another. */
const STANDS_ON = 0.7;

/** Numbers each distinct item in the order of first use. */
export class Numbering<Item> {
  readonly items: Item[] = [];
  private readonly numbers = new Map<unknown, number>();

  of(item: Item, key: unknown = item): number {
    if (!this.numbers.has(key)) this.numbers.set(key, this.items.push(item) - 1);
    return this.numbers.get(key) ?? 0;
  }
}

/** The later parts that a part is built into, as a beam is into its mortise. */
function embeddedIn(part: SimPart, scene: Scene): SimPart[] {
  return scene.fixedIn(expand(part.bounds, -EMBEDDED / 2)).filter((other) => {
    const contact = other.index > part.index && contactBetween(part, other, 0);
    if (!contact || contact.gap > -EMBEDDED) return false;
    return Math.abs(contact.normal[1]) <= STANDS_ON || contact.gap < -LIFTABLE;
  });
}

/**
 * Parts go by their index in the run, and arrays are little-endian, in Base64. A part's row is its
 * index, its hull and whether it starts loose; a link's is its parts, its type and its rectangle.
 * `embedded` has the pairs that are built into each other.
 */
export function compileBuilding(
  building: SimBuilding,
  scene: Scene,
  hullOf: (part: SimPart) => number,
): object {
  const { parts } = building;
  const links = parts.flatMap((part) => part.links.filter(({ a }) => a === part));
  const rectangles = new Numbering<number[]>();
  const linkRows = links.flatMap((link) => {
    const { axes, width, depth } = sectionOf(link);
    const rectangle = [...axes.flat(), width, depth];
    const type = CONNECTION_TYPES.indexOf(link.type);
    return [link.a.index, link.b.index, type, rectangles.of(rectangle, rectangle.join())];
  });
  const partRows = parts.flatMap((part) => [part.index, hullOf(part), Number(!part.standing)]);
  const embedded = parts.flatMap((part) =>
    embeddedIn(part, scene).flatMap((other) => [part.index, other.index]),
  );
  return {
    is_supported: floating(building, 0).length === 0,
    parts: packed(Int32Array.from(partRows)),
    centres_of_mass: packed(Float64Array.from(parts.flatMap(centreOfMass))),
    links: packed(Int32Array.from(linkRows)),
    link_centres: packed(Float64Array.from(links.flatMap((link) => sectionOf(link).centre))),
    rectangles: packed(Float64Array.from(rectangles.items.flat())),
    embedded: packed(Int32Array.from(embedded)),
  };
}
