import { basename, join, resolve } from 'node:path';
import { findProblems } from '../../../shared/authoring/checks/findProblems';
import { exportMissionWithArt, type ExportResult } from '../../../shared/export/exportMission';
import { missingScenery } from '../../../shared/import/modelProblems';
import { modelFile, withModelsMoved } from '../../../shared/project/modelPaths';
import { counted } from '../../../shared/project/names';
import type { Project } from '../../../shared/project/project';
import { namedFor } from '../../../shared/project/projectName';
import { withoutExtension } from '../../../shared/project/schema/extensions';
import type { GameProject } from '../../storage/godot/gameProject';
import { Backups } from '../../storage/backups';
import { writeGameFiles } from '../../storage/gameFiles';
import { backupsFolder } from '../../storage/settingsFolder';
import type { OutputFile } from '../../storage/writeTogether';
import { loadVariant, problemsJson, refuse, remarkOnProblems, type LoadedFile } from '../loadFile';
import { EXIT, type Output } from '../output';
import { checkOutput, uninterrupted } from '../outputFiles';
import { GEOMETRY, MISSION } from '../outputKinds';
import { protectInputs } from '../paths';

interface ExportOptions {
  readonly out?: string;
  readonly godotProject?: string;
  readonly godot?: string;
  readonly variant?: string;
  readonly gltf?: string;
  readonly overwrite?: boolean;
}

async function geometryFile(
  project: Project,
  path: string,
  { models }: LoadedFile,
): Promise<OutputFile> {
  const { exportGltf } = await import('../../../shared/export/exportGltf');
  return { path, contents: await exportGltf(project, path, models) };
}

export async function exportFile(
  file: string,
  { out, godotProject, godot, gltf, variant, overwrite = false }: ExportOptions,
  output: Output,
): Promise<number> {
  if ((out ?? godotProject) === undefined) throw new Error('give --out, --godot-project or both');
  if (out !== undefined) checkOutput('--out', out, MISSION, [file], true);
  if (gltf !== undefined) checkOutput('--gltf', gltf, GEOMETRY, [file], true);
  if (overwrite && godot === undefined) throw new Error('--overwrite goes with --godot');
  const loaded = await loadVariant(file, variant, findProblems);
  remarkOnProblems(loaded, output);
  if (!loaded.project) return refuse(loaded, output);
  const project = namedFor(loaded.project, file);
  const art = [...project.models.values()].map((model) => modelFile(model, resolve(file)));
  if (gltf !== undefined) protectInputs('--gltf', gltf, art);

  const errors = missingScenery(project);
  const missionAt = (path: string): Promise<ExportResult> =>
    exportMissionWithArt(withModelsMoved(project, resolve(file), resolve(path)), loaded.models);
  const inGame = join(godotProject ?? '', 'project.godot');
  const mission = errors.length > 0 ? { errors } : await missionAt(out ?? inGame);
  if ('errors' in mission) {
    const failed = { ...loaded, problems: mission.errors, exitCode: EXIT.failed };
    remarkOnProblems(failed, output);
    return refuse(failed, output);
  }
  const others: OutputFile[] = out === undefined ? [] : [{ path: out, contents: mission.text }];
  let game: GameProject | undefined;
  if (godotProject !== undefined) {
    const { planGameProject } = await import('../../storage/godot/gameProject');
    const own = out === undefined ? mission : await missionAt(inGame);
    const text = 'text' in own ? own.text : mission.text;
    game = await planGameProject(
      godotProject,
      [withoutExtension(basename(file)), variant ?? []].flat().join('-'),
      text,
    );
  }
  if (gltf !== undefined) others.push(await geometryFile(project, gltf, loaded));
  const resources =
    godot === undefined
      ? null
      : await (await import('../godotResources')).planResources(project, file, godot, overwrite);
  const backups = new Backups(backupsFolder());
  const backupFailure = await uninterrupted(() =>
    writeGameFiles(backups, [...(game?.files ?? []), ...(resources?.files ?? [])], others),
  );

  const sizes = [
    counted(project.buildings.size, 'building'),
    counted(project.parts.size, 'part'),
    counted(project.links.size, 'link'),
  ];
  output.line(`Wrote ${out ?? game?.missionPath}: ${sizes.join(', ')}.`);
  if (game) output.line(['Wrote a Godot project that plays it.', ...game.notes].join(' '));
  for (const line of resources?.lines ?? []) output.line(line);
  for (const warning of resources?.warnings ?? []) output.remark(`warning: ${warning}`);
  if (backupFailure !== null) output.remark(`warning: there is no backup. ${backupFailure}`);
  if (gltf !== undefined) output.line(`Wrote ${gltf}.`);
  for (const note of mission.notes) output.line(note);
  const written = {
    out: out ?? game?.missionPath,
    godotProject,
    resources: [],
    ...resources?.json,
    gltf: gltf ?? null,
  };
  output.json({ file, ...written, notes: mission.notes, problems: problemsJson(loaded) });
  return EXIT.fine;
}
