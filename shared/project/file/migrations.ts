import { isPlainObject } from '../equality';

type Document = Record<string, unknown>;

/** Turns a document of one version into the next. It must pass on, untouched, whatever is malformed. */
export type Migration = (document: Document) => Document;

/**
 * The first turns version 1 into 2, and so on, so adding one raises the format's version. One that
 * has been released never changes.
 */
export const PROJECT_MIGRATIONS: readonly Migration[] = [];
export const MISSION_MIGRATIONS: readonly Migration[] = [];

export function latestVersion(migrations: readonly Migration[]): number {
  return migrations.length + 1;
}

/** The document at the latest version. One without a known version is left for the reader to refuse. */
export function migrated(document: unknown, migrations: readonly Migration[]): unknown {
  if (!isPlainObject(document)) return document;
  const { version } = document;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return document;
  return migrations
    .slice(version - 1)
    .reduce(
      (older, migrate, step) => ({ ...migrate(older), version: version + step + 1 }),
      document,
    );
}

export const PROJECT_FORMAT = 'matchwood-project';
export const PROJECT_VERSION = latestVersion(PROJECT_MIGRATIONS);
