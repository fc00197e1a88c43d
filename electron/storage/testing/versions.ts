/** Long enough to need several writes each. */
export const VERSIONS = ['first\n'.repeat(300_000), 'second\n'.repeat(200_000)];
