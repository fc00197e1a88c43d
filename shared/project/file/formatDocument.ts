import { isPlainObject } from '../equality';

/** The lists and maps that are spread over lines. `*` stands for any item. */
export interface Spread {
  readonly [key: string]: Spread | undefined;
}

const LINE_EACH: Spread = {};
export const DOCUMENT_SPREAD: Spread = {
  settings: { contacts: LINE_EACH },
  materials: LINE_EACH,
  debrisConfigs: LINE_EACH,
  debris_configs: LINE_EACH,
  burnables: LINE_EACH,
  buildings: { '*': { parts: LINE_EACH, links: LINE_EACH, keptApart: LINE_EACH } },
  joints: LINE_EACH,
  mission: { objectives: LINE_EACH },
  objectives: LINE_EACH,
  debrisShapes: LINE_EACH,
  debris_shapes: LINE_EACH,
  windZones: LINE_EACH,
  wind_zones: LINE_EACH,
  markers: LINE_EACH,
  cameras: LINE_EACH,
  models: { '*': { placements: LINE_EACH } },
  modules: LINE_EACH,
  scenery: LINE_EACH,
  pieces: { '*': { fixtures: LINE_EACH } },
  prefabs: { '*': { parts: LINE_EACH, links: LINE_EACH, joints: LINE_EACH, copies: LINE_EACH } },
  repairs: LINE_EACH,
  compiled: { buildings: LINE_EACH },
  variants: { '*': { set: LINE_EACH } },
  scenarios: { '*': { actions: LINE_EACH, expect: LINE_EACH, route: LINE_EACH } },
};

export function spreadWithin(spread: Spread | undefined, key: string): Spread | undefined {
  return spread && Object.hasOwn(spread, key) ? spread[key] : undefined;
}

/** On one line without `spread`. A number that JSON lacks is written so that the reader objects, never as null. */
export function formatValue(value: unknown, spread: Spread | undefined, indent: string): string {
  if (typeof value === 'number' && !Number.isFinite(value)) return value < 0 ? '-1e999' : '1e999';
  const isList = Array.isArray(value);
  if (!isList && !isPlainObject(value)) return JSON.stringify(value) ?? 'null';
  const inner = spread ? `${indent}  ` : indent;
  const items = isList
    ? value.map((item) => formatValue(item, spread?.['*'], inner))
    : Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .map(
          ([key, item]) =>
            `${JSON.stringify(key)}: ${formatValue(item, spreadWithin(spread, key), inner)}`,
        );
  const [open, close] = isList ? '[]' : '{}';
  if (items.length === 0) return open + close;
  if (spread) return `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`;
  return isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}

/** A project or a mission as JSON with one record a line, so that diffs and merges are small. */
export function formatDocument(document: object): string {
  return `${formatValue(document, DOCUMENT_SPREAD, '')}\n`;
}
