import { z } from 'zod';
import { MISSION_EXTENSION } from './extensions';
import { described, record } from './fields';

const resourcePath = z
  .string()
  .regex(/^(res|uid):\/\/./, 'expected a Godot path, such as "res://scripts/debris.gd"');

export const SHAPE_PLACEHOLDER = '{shape}';

export const godotSettingsSchema = record({
  debrisScript: described(resourcePath.default('res://scripts/material_debris_config.gd'), {
    title: 'Debris script',
    description: "Where the game's MaterialDebrisConfig script is. New .tres files point to it.",
  }),
  burnableScript: described(resourcePath.default('res://scripts/burnable_material.gd'), {
    title: 'Burnable script',
    description: "Where the game's BurnableMaterial script is. New .tres files point to it.",
  }),
  debrisScene: described(
    resourcePath
      .regex(/\{shape\}/, `must have ${SHAPE_PLACEHOLDER} where the shape's id goes`)
      .default(`res://debris/${SHAPE_PLACEHOLDER}.tscn`),
    {
      title: 'Debris scenes',
      description: `Where the game keeps each debris shape's scene; ${SHAPE_PLACEHOLDER} stands for its id.`,
    },
  ),
  exportOnSave: described(z.boolean().default(false), {
    title: 'Export on save',
    description: 'Writes the mission each time that the project is saved.',
  }),
  missionPath: described(
    z
      .string()
      .regex(/^$|\.mission\.json$/i, `must end in ${MISSION_EXTENSION}`)
      .default(''),
    {
      title: 'Mission file',
      description:
        "Where a save exports to, from the project's folder. Left empty, it goes beside the project.",
    },
  ),
});

export type GodotSettings = z.output<typeof godotSettingsSchema>;
