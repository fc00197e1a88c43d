import type { z } from 'zod';
import { partSchema, type PartFields } from '../project/schema';

/** What dragging does while placing: nothing, run it between two points, or cover a rectangle. */
export type DrawMode = 'point' | 'span' | 'area';

export interface KitEntry {
  readonly id: string;
  readonly label: string;
  readonly group: 'Structure' | 'Openings' | 'Dressing';
  readonly draw: DrawMode;
  /** Its long side is X, and a thin part's thickness is Z. */
  readonly part: PartFields;
}

type Template = Omit<z.input<typeof partSchema>, 'id' | 'position'>;

function entry(
  group: KitEntry['group'],
  label: string,
  draw: DrawMode,
  template: Template,
): KitEntry {
  const id = label.toLowerCase().replaceAll(' ', '-');
  const part = partSchema.parse({ id, kind: id, position: [0, 0, 0], ...template });
  return { id, label, group, draw, part };
}

const BARREL: Template = {
  kind: 'barrel',
  shape: 'cylinder',
  size: [0.6, 0.9, 0.6],
  mass: 120,
  health: 20,
};

// prettier-ignore
const BOULDER: Template['points'] = [
  [-0.4, -0.5, -0.35], [0.35, -0.5, -0.4], [0.42, -0.5, 0.3], [-0.3, -0.5, 0.42],
  [-0.5, -0.05, 0.05], [0.05, 0, -0.5], [0.5, -0.1, 0], [0.05, -0.05, 0.5],
  [-0.25, 0.4, -0.2], [0.22, 0.5, -0.1], [0.15, 0.38, 0.25], [-0.2, 0.33, 0.25],
];

export const KIT: readonly KitEntry[] = [
  entry('Structure', 'Post', 'point', { size: [0.2, 3, 0.2], health: 200, color: '#7d5a3a' }),
  entry('Structure', 'Beam', 'span', { size: [3.2, 0.2, 0.2], health: 200, color: '#7d5a3a' }),
  entry('Structure', 'Wall', 'span', { size: [2.8, 3, 0.05] }),
  entry('Structure', 'Floor', 'area', { size: [3.2, 0.05, 3.2] }),
  entry('Structure', 'Roof', 'area', { size: [3.2, 0.05, 3.2], color: '#6b5b4d' }),
  entry('Structure', 'Stone wall', 'span', {
    kind: 'wall',
    size: [2.8, 3, 0.3],
    material: 'stone',
    health: 200,
  }),
  entry('Structure', 'Block', 'point', { size: [0.5, 0.5, 0.5], material: 'stone', health: 200 }),
  entry('Structure', 'Gable', 'point', { kind: 'wall', shape: 'wedge', size: [3, 1.5, 0.05] }),
  entry('Openings', 'Door', 'point', { size: [1, 2.1, 0.05], health: 60, color: '#5d3a22' }),
  entry('Openings', 'Window', 'point', { size: [0.9, 1.2, 0.02], material: 'glass' }),
  entry('Dressing', 'Chimney', 'point', { size: [0.8, 3, 0.8], material: 'stone', health: 200 }),
  entry('Dressing', 'Railing', 'span', { size: [2.8, 0.9, 0.04], health: 30, color: '#d9cbaa' }),
  entry('Dressing', 'Sign', 'point', { size: [2, 0.5, 0.04], health: 30, color: '#3b2a1d' }),
  entry('Dressing', 'Lantern', 'point', {
    shape: 'cylinder',
    size: [0.18, 0.3, 0.18],
    material: 'glass',
    health: 20,
    color: '#f2c14e',
  }),
  entry('Dressing', 'Curtain', 'point', { size: [0.5, 1.4, 0.01], material: 'fabric', health: 10 }),
  entry('Dressing', 'Counter', 'span', {
    kind: 'furniture',
    size: [2, 1.1, 0.6],
    mass: 60,
    health: 60,
    color: '#5d3a22',
  }),
  entry('Dressing', 'Barrel', 'point', {
    shape: 'cylinder',
    size: [0.6, 0.9, 0.6],
    mass: 40,
    health: 60,
    color: '#8a5f38',
  }),
  entry('Dressing', 'Oil barrel', 'point', {
    ...BARREL,
    color: '#33302c',
    contents: { liquid: 'oil', litres: 40 },
  }),
  entry('Dressing', 'Water butt', 'point', {
    ...BARREL,
    color: '#55788c',
    contents: { liquid: 'water', litres: 120 },
  }),
  entry('Dressing', 'Boulder', 'point', {
    kind: 'block',
    shape: 'convex',
    points: BOULDER,
    size: [1.4, 0.9, 1.1],
    material: 'stone',
    health: 400,
  }),
];
