import { sameValue } from '../../project/equality';
import {
  SHAPE_PLACEHOLDER,
  type GameScene,
  type GodotSettings,
  type MaterialDebrisConfig,
} from '../../project/schema';

export function usualScenePath({ debrisScene }: GodotSettings, shape: string): string {
  return debrisScene.split(SHAPE_PLACEHOLDER).join(shape);
}

/** What fills the setting's gap, or for a scene kept elsewhere, the name of its file. */
export function shapeOf({ debrisScene }: GodotSettings, path: string): string {
  const [before, after] = debrisScene.split(SHAPE_PLACEHOLDER);
  const fits = path.startsWith(before) && path.endsWith(after);
  const gap = fits ? path.slice(before.length, path.length - after.length) : '';
  return gap || path.replace(/^.*\/|\.\w+$/g, '') || path;
}

/** The paths in a list of scenes, which may also hold gaps and embedded scenes. */
export function pathsIn(scenes: unknown): string[] {
  return Array.isArray(scenes) ? scenes.filter((scene) => typeof scene === 'string') : [];
}

export function scenesIn(settings: GodotSettings, scenes: unknown): GameScene[] {
  return pathsIn(scenes).map((path) => ({ shape: shapeOf(settings, path), path }));
}

/**
 * The scene of each shape: the one that the config remembers, or else the one in `old`, a file's
 * list, or else the usual one. An unchanged list is `old` itself, with its gaps.
 */
export function scenePaths(
  settings: GodotSettings,
  { shapes, gameScenes = [] }: MaterialDebrisConfig,
  old?: unknown,
): unknown {
  const sources = [gameScenes, scenesIn(settings, old)];
  const paths = shapes.map((shape, index) => {
    // Scenes in two folders can have one name, so the nth use of a shape takes its nth scene.
    const use = shapes.slice(0, index).filter((other) => other === shape).length;
    const known = sources
      .map((scenes) => scenes.filter((scene) => scene.shape === shape))
      .find((scenes) => scenes.length > 0);
    return (known?.at(use) ?? known?.at(-1))?.path ?? usualScenePath(settings, shape);
  });
  return Array.isArray(old) && sameValue(paths, pathsIn(old)) ? old : paths;
}
