import type { Material } from '../../project/schema';
import type { HouseOptions } from './houseOptions';
import { around, divide, spansBetween, type Span, type Style } from './sketch';

// Metres. A house is drawn about the centre of its footprint, with its front toward +Z.
export const STOREY_HEIGHT = 3.2;
/** The side of a post or a beam. */
export const TIMBER = 0.2;
export const BOARD = 0.05;
/** The top of the sills and the ground floor. */
export const DECK_HEIGHT = 0.15;

const FRAME_COLOUR = '#7d5a3a';

export const BEAM: Style = { label: 'Beam', kind: 'beam', health: 200, color: FRAME_COLOUR };
export const ROOF: Style = { label: 'Roof', kind: 'roof', color: '#6b5b4d' };
export const TRIM: Style = { label: 'Trim', kind: 'trim', health: 30, color: '#d9cbaa' };

/** What a material makes of the walls and their posts. */
export interface Styles {
  readonly wallThickness: number;
  readonly wall: Style;
  readonly post: Style;
}

export function stylesFor(material: string, { look }: Material): Styles {
  const isMasonry = look === 'stone' || look === 'plain';
  const color = look === 'wood' ? FRAME_COLOUR : undefined;
  return {
    wallThickness: isMasonry ? 0.14 : 0.06,
    wall: { label: 'Wall', kind: 'wall', material, health: isMasonry ? 200 : 100 },
    post: { label: 'Post', kind: 'post', material, health: 200, ...(color && { color }) },
  };
}

export interface HousePlan extends HouseOptions, Styles {
  /** The centre lines of the posts: X from left to right, and Z from back to front. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** The top of the highest beams. */
  readonly eaves: number;
}

export function planHouse(options: HouseOptions, material: Material): HousePlan {
  const { storeys } = options;
  const postLines = (side: number): number[] => {
    const bays = Math.max(1, Math.round((side - TIMBER) / options.bayWidth));
    return divide(around(0, side - TIMBER), bays);
  };
  return {
    ...options,
    ...stylesFor(options.material, material),
    balcony: options.balcony && storeys > 1,
    columns: postLines(options.width),
    rows: postLines(options.depth),
    eaves: storeys * STOREY_HEIGHT,
  };
}

/** The clear spans between the posts on these centre lines. */
export function baysBetween(lines: readonly number[]): Span[] {
  return spansBetween(lines).map(([from, to]) => [from + TIMBER / 2, to - TIMBER / 2]);
}

/** Spans that meet on the inner centre lines and together cover `whole`. */
export function coverAlong(lines: readonly number[], whole: Span): Span[] {
  return spansBetween([whole[0], ...lines.slice(1, -1), whole[1]]);
}
