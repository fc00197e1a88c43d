import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { findProblems } from '../../../shared/authoring/checks/findProblems';
import { importModel } from '../../../shared/import/edits/importModel';
import { ImportError } from '../../../shared/import/gltf/importError';
import { readModel } from '../../../shared/import/modelContents';
import { summaryOf } from '../../../shared/import/summary';
import { partsOf } from '../../../shared/project/derived';
import { Draft } from '../../../shared/project/edit';
import {
  rewriteProject,
  type WrittenProject,
} from '../../../shared/project/file/rewrite/rewriteProject';
import { readProject } from '../../../shared/project/file/open/readProject';
import { routeToModel } from '../../../shared/project/modelPaths';
import { counted } from '../../../shared/project/names';
import { emptyProject } from '../../../shared/project/project';
import { namedFor } from '../../../shared/project/projectName';
import { Backups } from '../../storage/backups';
import { makeFolderFor, readArtFile, readTextFile } from '../../storage/files';
import { saveProject } from '../../storage/saveProject';
import { backupsFolder } from '../../storage/settingsFolder';
import { stampOf } from '../../storage/stamps';
import { loadFile, refuse, remarkOnProblems } from '../loadFile';
import { EXIT, type Output } from '../output';
import { checkWritable, uninterrupted } from '../outputFiles';

interface ImportOptions {
  readonly into: string;
  readonly as: 'building' | 'kit' | 'scenery';
  readonly id?: string;
  readonly material?: string;
  readonly scale?: number;
  readonly lower?: boolean;
}

async function writtenIn(file: string): Promise<WrittenProject | null> {
  const text = await readTextFile(file);
  const { project, isMission } = readProject(text);
  if (isMission)
    throw new Error(`${file} is a mission: import into its project, and export it again`);
  return project && { text, project };
}

export async function importFile(
  model: string,
  { into, ...options }: ImportOptions,
  output: Output,
): Promise<number> {
  checkWritable('--into', into, true);
  if (options.id?.trim() === '') throw new Error('--id cannot be empty');
  if (options.lower && options.as !== 'building')
    throw new Error('--lower goes with --as building');
  const loaded = existsSync(into) ? await loadFile(into) : null;
  if (loaded && !loaded.project) {
    remarkOnProblems(loaded, output);
    return refuse(loaded, output);
  }
  const written = loaded && (await writtenIn(into));
  const draft = new Draft(loaded?.project ?? namedFor(emptyProject(), into));
  const path = routeToModel(resolve(model), resolve(into));
  const imported = await readModel(resolve(model), readArtFile)
    .then((contents) => importModel(draft, summaryOf(contents, options.as), { ...options, path }))
    .catch((error: unknown) => {
      throw error instanceof ImportError ? new Error(`${model}: ${error.message}`) : error;
    });
  const { project } = draft;
  const text = rewriteProject(written, project);
  const saved = await uninterrupted(async () => {
    await makeFolderFor(into);
    return saveProject(
      new Backups(backupsFolder()),
      resolve(into),
      text,
      written && stampOf(written.text),
    );
  });
  if (saved.status !== 'saved')
    throw new Error(`${into} changed during the import, and was left alone`);

  const { id, reloaded } = imported;
  const changed = loaded?.problems.filter(({ code }) => code === 'changed-model') ?? [];
  // The old scenery is in no file, so what it has left behind is found by the checks.
  const stranded = (options.as === 'scenery' ? findProblems(project) : []).filter(({ code }) =>
    ['anchor-in-air', 'buried-part'].includes(code),
  );
  const notes = [...[...changed, ...stranded].map(({ message }) => message), ...imported.notes];
  const parts = options.as === 'building' ? partsOf(project, id) : [];
  const modules = [...project.modules.filter((one) => one.model === imported.model).keys()].sort();
  const links = project.links.count(({ buildingId }) => parts.length > 0 && buildingId === id);
  const what = {
    building: `: ${counted(parts.length, 'part')}, ${counted(links, 'link')}, ${parts.filter(({ grounded }) => grounded).length} anchored`,
    kit: `: ${counted(modules.length, 'module')}`,
    scenery: '',
  }[options.as];
  output.line(
    `${reloaded ? 'Reloaded' : 'Imported'} ${model} into ${into} as the ${options.as} ${id}${what}.`,
  );
  for (const note of notes) output.remark(`note: ${note}`);
  output.json({
    file: into,
    as: options.as,
    id,
    reloaded,
    modules,
    parts: parts.map((part) => part.id).sort(),
    links,
    notes,
  });
  return EXIT.fine;
}
