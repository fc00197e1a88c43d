import type { Part } from '../../project/schema';

/** True for what a player walks through: cloth, and the leaves of swing doors. */
export function givesWay({ material, kind }: Part): boolean {
  return material === 'fabric' || kind?.toLowerCase() === 'leaf';
}
