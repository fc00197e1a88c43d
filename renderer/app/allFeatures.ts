import type { Feature } from '../editor';

/** The folders of `features/`, in the order of their tabs, menu groups and toolbar controls. */
const FOLDERS = [
  'files',
  'select',
  'transform',
  'build',
  'prefabs',
  'art',
  'links',
  'view',
  'outliner',
  'inspector',
  'play',
  'foot',
  'playtest',
  'variants',
  'resources',
  'world',
  'problems',
  'history',
  'shots',
  'markup',
  'ranking',
  'loads',
  'debris',
  'fire',
  'pieces',
  'help',
  'guide',
  'proposals',
];

const found = import.meta.glob<Feature>('../features/*/index.*', {
  eager: true,
  import: 'FEATURE',
});

export const ALL_FEATURES: readonly Feature[] = FOLDERS.map((folder) => {
  const path = Object.keys(found).find((one) => one.startsWith(`../features/${folder}/`));
  if (!path) throw new Error(`There is no feature in renderer/features/${folder}.`);
  return found[path];
});
