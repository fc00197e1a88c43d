import { z } from 'zod';
import { MISSION_EXTENSION } from './extensions';
import { described, id, record } from './fields';

const resourcePath = z
  .string()
  .regex(/^(res|uid):\/\/./, 'expected a Godot path, such as "res://scripts/debris.gd"');

export const SHAPE_PLACEHOLDER = '{shape}';

export const godotSettingsSchema = record({
  debrisScript: described(resourcePath.default('res://scripts/material_debris_config.gd'), {
    title: 'Debris script',
    description:
      "Where the game's MaterialDebrisConfig script is. New .tres files point to it. At the default, a script in the game with that class_name is used instead.",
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
    description:
      'Writes the mission, never a variant of it, each time that the project is saved. A project with errors is still saved, and you are told.',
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

/** What ties a debris config or a burnable to its .tres file. */
export const GODOT_FILE_FIELDS = {
  fileName: described(
    z
      .string()
      .regex(/^[^\\/]*\.tres$/i, 'expected a name such as "pine.tres", with no folder')
      .optional(),
    {
      title: 'File name',
      description:
        'What it is exported as. By default ID_debris.tres or ID_burnable.tres, with a number if two ids give one name.',
    },
  ),
  script: described(z.string().min(1).optional(), {
    title: 'Script',
    description:
      "The script that its file points to. By default, the one in the project's settings.",
  }),
  origin: described(
    record({
      path: z
        .string()
        .regex(/\.tres$/i, 'expected the path of a .tres file')
        .describe("The .tres file, from the project's folder."),
      values: z
        .record(z.string(), z.unknown())
        .default({})
        .describe("The values last seen in it, under Godot's names."),
    }).optional(),
    {
      title: 'Origin',
      description:
        "The file that it was imported from, from the project's folder, and the values last seen there.",
    },
  ),
};

export const gameSceneSchema = record({
  shape: described(id, { title: 'Shape', description: "One of the config's shapes." }),
  path: described(z.string(), { title: 'Path', description: "The game's scene for it." }),
});

export type GameScene = z.output<typeof gameSceneSchema>;
