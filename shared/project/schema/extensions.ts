export const PROJECT_EXTENSION = '.matchwood.json';
export const MISSION_EXTENSION = '.mission.json';
export const TRES_EXTENSION = '.tres';

/** `fort` for `fort.matchwood.json`, `fort.mission.json` or `fort.json`. */
export function withoutExtension(fileName: string): string {
  return fileName.replace(/(\.matchwood|\.mission)?\.json$/i, '');
}

export const MODEL_EXTENSIONS = ['.glb', '.gltf'] as const;

export function isModelFile(path: string): boolean {
  return MODEL_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));
}

/** A model, or a buffer or an image that one may name. */
export function isArtFile(path: string): boolean {
  return /\.(glb|gltf|bin|png|jpe?g|webp|avif|ktx2)$/i.test(path);
}
