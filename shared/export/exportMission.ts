import type { ModelContents } from '../import/modelContents';
import { resourceIdOf } from '../project/derived';
import { formatDocument } from '../project/file/formatDocument';
import { projectFromDocument } from '../project/file/fromDocument';
import { toWholeDocument } from '../project/file/writeProject';
import { isError, type Problem } from '../project/problem';
import type { Project } from '../project/project';
import type { Part } from '../project/schema';
import { LIMITS } from '../project/schema/limits';
import { withoutVariants } from '../project/variants';
import { compiledBlock } from './compiledBlock';
import { missionDocument } from './missionDocument';

export type ExportResult = { text: string; notes: string[] } | { errors: Problem[] };

const NEEDS_STATICS =
  'This mission uses the "loads" support model. The Godot add-on plays it; a game with rules ' +
  'of its own needs statics (weight flowing through links).';
const TUNED_ON_CELLS =
  'This mission\'s fire was tuned on the "cells" model, and Godot plays "surfaces", which has no ' +
  'draught or starvation. Set the fire model to "surfaces" to tune what the game will play.';
const ART_TOO_LARGE =
  "The art would take the mission past a file's limit, so it is left out. Export the geometry " +
  'as a .glb file of the same name beside the mission, and the Godot add-on will use that.';
const TOO_LARGE =
  "What the Godot add-on needs would take the mission past a file's limit, so it is left out. " +
  'Split the level to play it with the add-on.';

function fits(text: string): boolean {
  return new Blob([text]).size <= LIMITS.fileBytes;
}

/** What to tell someone who takes a level's fire to Godot. Empty if it will burn there as here. */
export function fireModelNotes(project: Project): string[] {
  const burns = ({ material }: Part): boolean =>
    resourceIdOf(project, material, 'burnable') !== null;
  return project.settings.fireModel === 'cells' && project.parts.some(burns)
    ? [TUNED_ON_CELLS]
    : [];
}

/** What would stop an export. */
export function projectErrors(project: Project): Problem[] {
  return projectFromDocument(toWholeDocument(project)).problems.filter(isError);
}

/** The text of the mission file, or the errors that stop the export. `art` is binary glTF. */
export function exportMission(project: Project, art?: Uint8Array): ExportResult {
  // Going through the reader holds an edited project to the same rules as a file.
  const checked = projectFromDocument(toWholeDocument(withoutVariants(project)));
  const errors = checked.problems.filter(isError);
  if (!checked.project || errors.length > 0) return { errors };
  const mission = missionDocument(checked.project);
  const notes = project.settings.supportModel === 'loads' ? [NEEDS_STATICS] : [];
  notes.push(...fireModelNotes(project));
  const compiled = compiledBlock(checked.project, mission, art);
  const text = formatDocument({ ...mission, compiled });
  if (fits(text)) return { text, notes };
  const bare = formatDocument({ ...mission, compiled: { ...compiled, art: undefined } });
  if (fits(bare)) return { text: bare, notes: [...notes, ART_TOO_LARGE] };
  return { text: formatDocument(mission), notes: [...notes, TOO_LARGE] };
}

/** The same, with the meshes and textures of `models`, which are by id, inside the file. */
export async function exportMissionWithArt(
  project: Project,
  models: ReadonlyMap<string, ModelContents> = new Map(),
): Promise<ExportResult> {
  if (models.size === 0) return exportMission(project);
  const { exportArt } = await import('./exportGltf');
  return exportMission(project, await exportArt(project, models));
}
