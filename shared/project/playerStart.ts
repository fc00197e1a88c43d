import { sortedById } from './ids';
import type { Project } from './project';
import type { Marker } from './schema';

/** In the order of the saved file and the mission. The first is the one that counts. */
export function playerStarts({ markers }: Project): Marker[] {
  return sortedById(markers.values()).filter(({ kind }) => kind === 'player');
}
