import { existsSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { planGodotExport, targetsIn, type GameFolder } from '../../shared/export/godotExport';
import { describeValue } from '../../shared/export/tres/projectResources';
import type { PendingFile } from '../../shared/host';
import { counted } from '../../shared/project/names';
import type { Project } from '../../shared/project/project';
import { readTextFile } from '../storage/files';
import { findGame } from '../storage/gameFiles';
import { stampOf } from '../storage/stamps';

/** What `export --godot` is to write, and what it says once it has. */
export interface ResourceExport {
  readonly files: readonly PendingFile[];
  readonly lines: readonly string[];
  readonly warnings: readonly string[];
  readonly json: object;
}

async function gameFolder(folder: string): Promise<GameFolder> {
  return {
    ...(await findGame(folder)),
    has: (path) => Promise.resolve(existsSync(path)),
    async read(path) {
      const text = existsSync(path) ? await readTextFile(path) : null;
      return text === null ? null : { text, stamp: stampOf(text) };
    },
  };
}

export async function planResources(
  project: Project,
  projectFile: string,
  folder: string,
  overwrite: boolean,
): Promise<ResourceExport> {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new Error(`--godot ${folder} is a file; name a folder`);
  const targets = targetsIn(project, resolve(projectFile), resolve(folder));
  const plan = await planGodotExport(project, targets, await gameFolder(folder), () => overwrite);
  const asTyped = (path: string): string => join(folder, relative(folder, path));
  const [changed, kept] = (['changed', 'kept'] as const).map((list) =>
    plan.resources
      .filter(({ isNew }) => !isNew)
      .flatMap((resource) =>
        resource[list].map((one) => ({ file: asTyped(resource.path), ...one })),
      ),
  );
  const written = plan.files.length - plan.dependencies.length;
  const extras = plan.dependencies.length;
  return {
    files: plan.files,
    lines: [
      `Wrote ${counted(written, 'resource')} to ${folder}.`,
      ...(extras > 0
        ? [`Added ${counted(extras, 'file')} that they name and the game lacked.`]
        : []),
      ...changed.map(
        ({ file, field, inFile, inProject }) =>
          `  ${file}: ${field} was ${describeValue(inFile)}, and is now ${describeValue(inProject)}`,
      ),
    ],
    warnings: [
      ...kept.map(
        ({ file, field, inFile, inProject }) =>
          `${file}: ${field} is left at ${describeValue(inFile)}, where the project has ${describeValue(inProject)}`,
      ),
      ...(kept.length > 0
        ? ['import a file to take its values, or pass --overwrite to replace them']
        : []),
      ...plan.warnings,
    ],
    json: {
      resources: plan.resources.map(({ path }) => asTyped(path)),
      dependencies: plan.dependencies.map(asTyped),
      changed,
      kept,
      warnings: plan.warnings,
    },
  };
}
