export const QUALITY_LEVELS = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITY_LEVELS)[number];

/** The designer's own settings, which follow them from project to project. */
export interface Preferences {
  readonly snap: boolean;
  /** Metres. */
  readonly gridStep: number;
  /** Degrees. */
  readonly angleStep: number;
  readonly localSpace: boolean;
  readonly quality: Quality | 'auto';
  /** The docking library's own description of the panels. */
  readonly layout: unknown;
}

export const DEFAULT_PREFERENCES: Preferences = {
  snap: true,
  gridStep: 0.25,
  angleStep: 15,
  localSpace: false,
  quality: 'auto',
  layout: null,
};
