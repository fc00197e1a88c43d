export const LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  parts: 50_000,
  links: 250_000,
  nestingDepth: 64,
  /** Metres from the origin, on each axis. */
  coordinate: 5_000,
  /** Tied together through loose parts. The engine cannot hold a longer chain steady. */
  jointsTogether: 200,
  /** Every pair of them is a contact, so the cost goes with the square. */
  looseInOneSpot: 100,
  searchedSticks: 8,
  scenarioSeconds: 3_600,
  /** Of a model, or of a buffer or an image that it names. */
  modelFileBytes: 256 * 1024 * 1024,
  /** In one model, counting every instance. */
  triangles: 2_000_000,
  /** Along either side. */
  texturePixels: 8192,
} as const;
