import { isPlainObject } from '../equality';

/** The lists and maps that are spread over lines. `*` stands for any item. */
interface Spread {
  readonly [key: string]: Spread | undefined;
}

const LINE_EACH: Spread = {};
const SPREAD: Spread = {
  settings: LINE_EACH,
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
  prefabs: { '*': { parts: LINE_EACH, links: LINE_EACH, joints: LINE_EACH } },
  repairs: LINE_EACH,
  scenarios: { '*': { actions: LINE_EACH, expect: LINE_EACH } },
};

function format(value: unknown, spread: Spread | undefined, indent: string): string {
  const isList = Array.isArray(value);
  if (!isList && !isPlainObject(value)) return JSON.stringify(value) ?? 'null';
  const inner = spread ? `${indent}  ` : indent;
  const items = isList
    ? value.map((item) => format(item, spread?.['*'], inner))
    : Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .map(([key, item]) => {
          const within = spread && Object.hasOwn(spread, key) ? spread[key] : undefined;
          return `${JSON.stringify(key)}: ${format(item, within, inner)}`;
        });
  const [open, close] = isList ? '[]' : '{}';
  if (items.length === 0) return open + close;
  if (spread) return `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`;
  return isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}

/** A project or a mission as JSON with one record a line, so that diffs and merges are small. */
export function formatDocument(document: object): string {
  return `${format(document, SPREAD, '')}\n`;
}
