import { suggestedRole } from '../authoring/linking/suggestedType';
import type { Vec3 } from '../geometry/vec3';

/** The first that a name has a word of counts, so "wall_window" is a wall and "roof_beam" a beam. */
const KIND_WORDS = {
  post: 'post pillar column pole pile stilt stud',
  beam: 'beam joist rafter lintel girder truss brace strut',
  sign: 'sign signboard',
  lantern: 'lantern lamp torch candle',
  trim: 'trim cornice shutter banner',
  chimney: 'chimney',
  stair: 'stair staircase step ramp',
  railing: 'railing rail fence banister',
  roof: 'roof awning',
  wall: 'wall doorway facade gable partition',
  floor: 'floor deck ceiling platform boardwalk',
  door: 'door gate hatch',
  window: 'window pane',
  block: 'block foundation footing boulder rock',
  curtain: 'curtain',
  barrel: 'barrel keg',
  furniture: 'table chair stool bench bed shelf crate chest counter cup bottle piano prop',
};

const MATERIAL_WORDS = {
  wood: 'wood wooden timber plank oak pine log',
  stone: 'stone brick rock masonry adobe plaster marble boulder',
  concrete: 'concrete cement',
  metal: 'metal iron steel tin copper brass',
  glass: 'glass',
  fabric: 'fabric cloth canvas curtain banner',
  paper: 'paper',
  rubber: 'rubber',
};

/** The kinds that the editor offers a module, by link role. */
export const KINDS = Object.keys(KIND_WORDS);

function wordsIn(name: string): string[] {
  const words =
    name
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  return words.map((word) => (word.endsWith('ss') ? word : word.replace(/s$/, '')));
}

function lookUp(table: Record<string, string>, words: readonly string[]): string | undefined {
  return Object.keys(table).find((key) =>
    table[key].split(' ').some((word) => words.includes(word)),
  );
}

/** From the node's name, and then its materials' names, the most used first. */
export function guessMaterial(name: string, materialNames: readonly string[]): string {
  return (
    [name, ...materialNames].map((one) => lookUp(MATERIAL_WORDS, wordsIn(one))).find(Boolean) ??
    'wood'
  );
}

/** From its name, and failing that from its shape. `parent` is the name of the mesh that it is under. */
export function guessKind(name: string, parent: string, size: Vec3, material: string): string {
  // A child is often named after its parent, as "wall_doorway_door" is.
  const own = parent && name.startsWith(parent) ? name.slice(parent.length) : name;
  const named = [own, name].map((one) => lookUp(KIND_WORDS, wordsIn(one))).find(Boolean);
  if (named) return named;
  const [thinnest, longest] = [Math.min(...size), Math.max(...size)];
  const role = suggestedRole({ size, material, grounded: false });
  if (role === 'fitting') return material === 'glass' ? 'window' : 'furniture';
  if (role === 'panel') return size[1] === thinnest ? 'floor' : 'wall';
  return longest < 2 * thinnest ? 'block' : size[1] === longest ? 'post' : 'beam';
}
