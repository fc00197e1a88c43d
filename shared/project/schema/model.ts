import { z } from 'zod';
import { partSchema } from './building';
import { choice, described, HUGE, id, point, record, triple } from './fields';

export const MODEL_USES = ['building', 'kit', 'scenery', 'debris'] as const;
export type ModelUse = (typeof MODEL_USES)[number];

/** Stands for all of a model where a node's name would go. No node has this name. */
export const WHOLE_MODEL = '';

const { name, kind, position, rotation, size, hulls, material, health, mass } = partSchema.shape;

export const modelScale = described(z.number().min(1e-4).max(1e4).default(1), {
  title: 'Scale',
  description: "Metres in one of the model's units.",
  unit: '×',
  step: 0.1,
});

/** Where the model has a node that became a part, so that the part can follow when it moves. */
export const placementSchema = record({ node: id, part: id, module: id, position, rotation, size });

export const trianglesSchema = record({
  positions: described(z.base64(), {
    title: 'Positions',
    description: 'x, y and z of each vertex, as little-endian 32-bit floats in Base64.',
  }),
  indices: described(z.base64(), {
    title: 'Indices',
    description: 'Three vertices for each triangle, as little-endian 32-bit integers in Base64.',
  }),
});

/** A glTF file that the project uses. */
export const modelSchema = record({
  id,
  path: described(z.string().min(1), {
    title: 'File',
    description: 'A .glb or .gltf file, from the folder of the file that names it.',
  }),
  as: described(choice(MODEL_USES), {
    title: 'Imported as',
    description: 'What its meshes became.',
  }),
  scale: modelScale,
  stamp: described(z.string().optional(), {
    title: 'Stamp',
    description: 'Names the version of its geometry that the modules were made from.',
  }),
  placements: z.array(placementSchema).readonly().default([]),
  /** Scenery's collision. A project file leaves it to the model, and a mission carries it. */
  triangles: trianglesSchema.optional(),
});

/** One mesh of a model, with what a part made from it starts as. */
export const moduleSchema = record({
  id,
  name,
  model: described(id, { title: 'Model', description: 'The model that it is in.' }),
  node: described(id, {
    title: 'Node',
    description: 'The name of the first node that shows it. A repeated name is numbered.',
  }),
  size,
  pivot: described(triple(z.number().min(-HUGE).max(HUGE)).default([0, 0, 0]), {
    title: 'Pivot',
    description: "The artist's origin, from its centre, in shares of its size.",
  }),
  hulls,
  kind,
  material,
  health,
  mass,
});

/** A model that never moves, breaks or burns. */
export const scenerySchema = record({
  id,
  name,
  model: described(id, { title: 'Model', description: 'The model that it shows.' }),
  position: described(point.default([0, 0, 0]), {
    title: 'Position',
    description: "Of the model's origin, in the world.",
    unit: 'm',
    step: 0.25,
  }),
  rotation,
  scale: modelScale,
});

export type Model = z.output<typeof modelSchema>;
export type Placement = z.output<typeof placementSchema>;
export type Module = z.output<typeof moduleSchema>;
export type Scenery = z.output<typeof scenerySchema>;
export type PackedTriangles = z.output<typeof trianglesSchema>;
