import type { z } from 'zod';
import { burnableSchema, debrisConfigSchema, materialSchema } from './schema';
import { MATERIAL_FLAGS } from './schema/contacts';

// Saved projects leave these values out, so changing one changes every project that relies on it.

function presets<Schema extends z.ZodType>(
  schema: Schema,
  entries: Record<string, z.input<Schema>>,
): ReadonlyMap<string, z.output<Schema>> {
  return new Map(Object.entries(entries).map(([id, entry]) => [id, schema.parse(entry)]));
}

const materials = presets(materialSchema, {
  wood: { density: 500, flags: MATERIAL_FLAGS.wood, look: 'wood', color: '#a67c52' },
  stone: {
    density: 2400,
    flags: MATERIAL_FLAGS.stone,
    strength: 1.5,
    look: 'stone',
    color: '#a39a8c',
    damageMultipliers: { blast: 0.5, shot: 0.2, impact: 0.5 },
  },
  glass: {
    density: 2500,
    flags: MATERIAL_FLAGS.glass,
    strength: 0.5,
    look: 'glass',
    color: '#a9d3dd',
    damageMultipliers: { blast: 4, shot: 10, impact: 10 },
  },
  metal: {
    density: 7800,
    flags: MATERIAL_FLAGS.metal,
    strength: 10,
    look: 'metal',
    color: '#565b63',
    damageMultipliers: { blast: 0.3, shot: 0.1, impact: 0.2 },
  },
  concrete: {
    density: 2300,
    flags: MATERIAL_FLAGS.concrete,
    strength: 2,
    look: 'plain',
    color: '#a8a6a0',
    damageMultipliers: { blast: 0.4, shot: 0.15, impact: 0.4 },
  },
  fabric: {
    density: 200,
    flags: MATERIAL_FLAGS.fabric,
    strength: 0.3,
    look: 'cloth',
    color: '#9c2f2f',
    damageMultipliers: { shot: 0.5, impact: 0.1 },
  },
  paper: {
    density: 700,
    flags: MATERIAL_FLAGS.paper,
    strength: 0.1,
    look: 'plain',
    color: '#e8dcc0',
    damageMultipliers: { blast: 2, impact: 0.1 },
  },
  rubber: {
    density: 1100,
    flags: MATERIAL_FLAGS.rubber,
    strength: 0.5,
    look: 'plain',
    color: '#2d2b2a',
    damageMultipliers: { blast: 0.5, shot: 0.3, impact: 0.05 },
  },
  flesh: {
    density: 1000,
    flags: MATERIAL_FLAGS.flesh,
    strength: 0.3,
    look: 'plain',
    color: '#d19a7a',
    damageMultipliers: { blast: 1.5, shot: 3 },
  },
});

const debrisConfigs = presets(debrisConfigSchema, {
  wood: {
    materialType: 'wood',
    shapes: ['plank', 'splinter', 'shingle', 'stake', 'offcut', 'sawdust'],
    fragmentCountRange: [5, 10],
    fragmentMassRange: [0.5, 3],
    ejectForce: 5,
  },
  stone: {
    materialType: 'stone',
    shapes: ['block', 'chunk', 'flagstone', 'chip'],
    fragmentCountRange: [2, 4],
    fragmentMassRange: [8, 30],
    ejectForce: 2,
  },
  glass: {
    materialType: 'glass',
    shapes: ['shard', 'sliver', 'dagger', 'pane-corner'],
    fragmentCountRange: [10, 18],
    fragmentMassRange: [0.02, 0.15],
    ejectForce: 8,
    lifetime: 12,
  },
  metal: {
    materialType: 'metal',
    shapes: ['bent-plate', 'bent-bar', 'strap', 'bolt'],
    fragmentCountRange: [2, 3],
    fragmentMassRange: [2, 8],
    ejectForce: 3,
  },
  concrete: {
    materialType: 'concrete',
    shapes: ['chunk', 'chip'],
    fragmentCountRange: [3, 5],
    fragmentMassRange: [6, 25],
    ejectForce: 2,
  },
  fabric: {
    materialType: 'fabric',
    shapes: ['scrap'],
    fragmentCountRange: [2, 4],
    fragmentMassRange: [0.05, 0.2],
    ejectForce: 0.3,
    lifetime: 12,
  },
  paper: {
    materialType: 'paper',
    shapes: ['scrap'],
    fragmentCountRange: [2, 4],
    fragmentMassRange: [0.02, 0.08],
    ejectForce: 0.1,
    lifetime: 8,
  },
  rubber: {
    materialType: 'rubber',
    shapes: ['scrap', 'chunk'],
    fragmentCountRange: [2, 3],
    ejectForce: 3,
  },
  flesh: {
    materialType: 'flesh',
    shapes: ['chunk'],
    fragmentCountRange: [2, 4],
    ejectForce: 3,
    lifetime: 12,
  },
});

const burnables = presets(burnableSchema, {
  wood: {},
  paper: { ignitionTemp: 230, maxFuel: 30, burnRate: 15, heatOutput: 350, smokeProduction: 1.5 },
  oil: { ignitionTemp: 210, maxFuel: 800, burnRate: 12, heatOutput: 1000, smokeProduction: 12 },
  fabric: { ignitionTemp: 250, maxFuel: 80, burnRate: 25, heatOutput: 500, smokeProduction: 6 },
});

export const PRESETS = { materials, debrisConfigs, burnables } as const;

export const RESOURCE_SCHEMAS = {
  materials: materialSchema,
  debrisConfigs: debrisConfigSchema,
  burnables: burnableSchema,
} as const;

export type ResourceTable = keyof typeof PRESETS;
export const RESOURCE_TABLES = Object.keys(PRESETS) as ResourceTable[];

/** What a resource with this id is when the file says nothing about it. */
export function resourceBase(table: ResourceTable, id: string): object {
  const fresh = table === 'debrisConfigs' ? { materialType: id } : {};
  return PRESETS[table].get(id) ?? RESOURCE_SCHEMAS[table].parse(fresh);
}
