export const LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  parts: 50_000,
  links: 250_000,
  nestingDepth: 64,
  /** Metres from the origin, on each axis. */
  coordinate: 5_000,
  scenarioSeconds: 3_600,
} as const;
