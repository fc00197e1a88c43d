/** A file that cannot be imported. The message is for the designer. */
export class ImportError extends Error {}
