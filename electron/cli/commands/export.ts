import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findProblems } from '../../../shared/authoring/checks/findProblems';
import { exportMission } from '../../../shared/export/exportMission';
import { godotResources, resourceText } from '../../../shared/export/tres/projectResources';
import { inResource } from '../../../shared/export/tres/scanner';
import { counted } from '../../../shared/project/names';
import type { Project } from '../../../shared/project/project';
import { makeFolderFor, readTextFile, writeTextFile, writeTextLike } from '../../storage/files';
import { loadFile, problemsJson, refuse, remarkOnProblems } from '../loadFile';
import { EXIT, type Output } from '../output';
import { protectInputs } from '../paths';

interface ExportOptions {
  readonly out: string;
  readonly godot?: string;
  readonly gltf?: string;
}

/** Each path with its new text. A file that is there already changes only where its values differ. */
async function resourceFiles(project: Project, folder: string): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const resource of godotResources(project)) {
    const path = join(folder, resource.fileName);
    const existing = existsSync(path) ? await readTextFile(path) : null;
    files.set(
      path,
      inResource(path, () => resourceText(project, resource, existing)),
    );
  }
  return files;
}

async function writeGeometry(project: Project, path: string): Promise<void> {
  const { exportGltf } = await import('../../../shared/export/exportGltf');
  await makeFolderFor(path);
  await writeTextFile(path, await exportGltf(project, path));
}

export async function exportFile(
  file: string,
  { out, godot, gltf }: ExportOptions,
  output: Output,
): Promise<number> {
  protectInputs('--out', out, [file]);
  if (gltf !== undefined) {
    protectInputs('--gltf', gltf, [file]);
    if (resolve(gltf) === resolve(out)) throw new Error('--gltf and --out name the same file');
  }
  const loaded = await loadFile(file, findProblems);
  remarkOnProblems(loaded, output);
  const { project } = loaded;
  if (!project) return refuse(loaded, output);

  const mission = exportMission(project);
  if ('errors' in mission) {
    const failed = { ...loaded, problems: mission.errors, exitCode: EXIT.failed };
    remarkOnProblems(failed, output);
    return refuse(failed, output);
  }
  // Worked out first, so that a resource that cannot be updated leaves everything as it was.
  const resources =
    godot === undefined ? new Map<string, string>() : await resourceFiles(project, godot);

  await makeFolderFor(out);
  await writeTextFile(out, mission.text);
  const sizes = [
    counted(project.buildings.size, 'building'),
    counted(project.parts.size, 'part'),
    counted(project.links.size, 'link'),
  ];
  output.line(`Wrote ${out}: ${sizes.join(', ')}.`);
  for (const [path, text] of resources) {
    await makeFolderFor(path);
    await writeTextLike(path, text);
  }
  if (godot !== undefined) output.line(`Wrote ${counted(resources.size, 'resource')} to ${godot}.`);
  if (gltf !== undefined) {
    await writeGeometry(project, gltf);
    output.line(`Wrote ${gltf}.`);
  }
  for (const note of mission.notes) output.line(note);
  const written = { out, resources: [...resources.keys()], gltf: gltf ?? null };
  output.json({ file, ...written, notes: mission.notes, problems: problemsJson(loaded) });
  return EXIT.fine;
}
