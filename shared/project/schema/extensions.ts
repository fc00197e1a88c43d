export const PROJECT_EXTENSION = '.matchwood.json';
export const MISSION_EXTENSION = '.mission.json';
export const TRES_EXTENSION = '.tres';

/** `fort` for `fort.matchwood.json`, `fort.mission.json` or `fort.json`. */
export function withoutExtension(fileName: string): string {
  return fileName.replace(/(\.matchwood|\.mission)?\.json$/i, '');
}
