import type { GodotGame, PendingFile } from '../host';
import { isUnder, resolvePath } from '../project/filePaths';
import type { Project } from '../project/project';
import { godotSettingsSchema } from '../project/schema';
import { fragmentShapesOf } from '../simulation';
import { debrisScene } from './debrisScene';
import { debrisSolid } from './debrisSolid';
import { classScript } from './tres/classScript';
import { originFile } from './tres/gameChanges';
import { parseTres, textOf } from './tres/parseTres';
import {
  godotResources,
  updateResource,
  type GodotResource,
  type ResourceUpdate,
} from './tres/projectResources';
import { inResource } from './tres/scanner';
import { shapeOf } from './tres/scenePaths';

/** What stands in for a shape that the project does not have. */
const STAND_IN_SHAPE = 'chunk';
const USUAL_SETTINGS = godotSettingsSchema.parse({});

/** The game's folder, as the command line or the window reads it. Paths are absolute. */
export interface GameFolder extends GodotGame {
  /** Null if there is no such file. */
  read(path: string): Promise<{ readonly text: string; readonly stamp: string | null } | null>;
  has(path: string): Promise<boolean>;
}

export interface ResourceTarget {
  readonly resource: GodotResource;
  readonly path: string;
}

export interface PlannedResource extends ResourceTarget, ResourceUpdate {
  readonly isNew: boolean;
}

export interface GodotPlan {
  readonly resources: readonly PlannedResource[];
  /** The scenes and scripts that the resources name, and the game lacks. */
  readonly dependencies: readonly string[];
  /** Everything to write. A file that would not change is left out. */
  readonly files: readonly PendingFile[];
  readonly warnings: readonly string[];
}

/** Where each resource goes: into the folder, or back to its origin if that is anywhere under it. */
export function targetsIn(
  project: Project,
  projectPath: string | null,
  folder: string,
): ResourceTarget[] {
  return godotResources(project).map((resource) => {
    const origin = originFile(project, resource, projectPath);
    const goesBack = origin !== null && isUnder(folder, origin);
    return { resource, path: goesBack ? origin : resolvePath(folder, resource.fileName) };
  });
}

function namedIn(text: string): string[] {
  const sections = [...parseTres(text).external.values()];
  return sections.flatMap(({ attributes }) => textOf(attributes.get('path')) ?? []);
}

/** Null unless it is a `res://` path that stays in the game, and that every system allows. */
function fileOf({ root }: GameFolder, godotPath: string): string | null {
  const route = /^res:\/\/([^:*?"<>|\\\p{Cc}]+)$/u.exec(godotPath)?.[1];
  const path = route === undefined ? null : resolvePath(root, `./${route}`);
  return path !== null && isUnder(root, path) ? path : null;
}

/** The text of a file that a resource names; null if Matchwood cannot or must not make it. */
function dependencyText(
  project: Project,
  game: GameFolder,
  { kind, id }: GodotResource,
  path: string,
): string | null {
  const scenes = kind.table === 'debrisConfigs' ? project.debrisConfigs.get(id)?.gameScenes : [];
  const gameScene = scenes?.find((scene) => scene.path === path);
  // A folder outside the game may be copied into it later, over the real file.
  if (!game.isProject && (gameScene || path === project[kind.table].get(id)?.script)) return null;
  if (path.endsWith('.gd')) {
    // Two scripts with one class_name would break the game.
    const isUsual = path === project.settings.godot[kind.scriptSetting];
    return classScript(kind, isUsual && game.scripts[kind.name] === undefined);
  }
  if (!path.endsWith('.tscn')) return null;
  const name = gameScene?.shape ?? shapeOf(project.settings.godot, path);
  const shapes = fragmentShapesOf(project);
  const shape = shapes.get(name) ?? shapes.get(STAND_IN_SHAPE);
  return shape ? debrisScene(name, debrisSolid(shape)) : null;
}

/** The script that declares the class in the game, unless the project's settings name one. */
function gameScript(
  project: Project,
  game: GameFolder,
  { kind }: GodotResource,
): string | undefined {
  const isUnset = project.settings.godot[kind.scriptSetting] === USUAL_SETTINGS[kind.scriptSetting];
  return isUnset ? game.scripts[kind.name] : undefined;
}

/**
 * Works out an export without writing anything. Godot does not load a resource that names a missing
 * file, so those are made too. `overwrites` picks the files in which no value is to be kept.
 */
export async function planGodotExport(
  project: Project,
  targets: readonly ResourceTarget[],
  game: GameFolder,
  overwrites: (path: string) => boolean = () => false,
): Promise<GodotPlan> {
  const resources: PlannedResource[] = [];
  const files: PendingFile[] = [];
  const [dependencies, warnings]: string[][] = [[], []];
  const seen = new Set<string>();
  for (const { resource, path } of targets) {
    const old = await game.read(path);
    const options = { overwrite: overwrites(path), script: gameScript(project, game, resource) };
    const update = inResource(path, () =>
      updateResource(project, resource, old?.text ?? null, options),
    );
    resources.push({ resource, path, isNew: old === null, ...update });
    if (update.text !== old?.text)
      files.push({ path, text: update.text, replaces: old?.stamp ?? null });

    // What only the game's version of the file names is the game's own affair.
    const ours = namedIn(updateResource(project, resource, null, options).text);
    for (const named of namedIn(update.text).filter((one) => ours.includes(one))) {
      if (seen.has(named) || named.startsWith('uid://')) continue;
      seen.add(named);
      const file = fileOf(game, named);
      if (file !== null && (await game.has(file))) continue;
      const text = file === null ? null : dependencyText(project, game, resource, named);
      if (file === null || text === null) {
        warnings.push(`Godot will load ${resource.fileName} only once the game has ${named}.`);
        continue;
      }
      dependencies.push(file);
      files.push({ path: file, text, replaces: null });
    }
  }
  if (!game.isProject && dependencies.length > 0) {
    warnings.push(
      `There is no project.godot in or above ${game.root}, so that folder stands for res://.`,
    );
  }
  return { resources, dependencies, files, warnings };
}
