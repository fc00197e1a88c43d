import { findProblems } from '../../../shared/authoring/checks/findProblems';
import { exportMission } from '../../../shared/export/exportMission';
import { writeTextFile } from '../../storage/files';
import { loadFile, problemsJson, refuse, remarkOnProblems } from '../loadFile';
import { counted, EXIT, type Output } from '../output';
import { protectInputs } from '../paths';

export async function exportFile(
  file: string,
  { out }: { readonly out: string },
  output: Output,
): Promise<number> {
  protectInputs('--out', out, [file]);
  const loaded = await loadFile(file, findProblems);
  remarkOnProblems(loaded, output);
  if (!loaded.project) return refuse(loaded, output);

  const mission = exportMission(loaded.project);
  if ('errors' in mission) {
    const failed = { ...loaded, problems: mission.errors, exitCode: EXIT.failed };
    remarkOnProblems(failed, output);
    return refuse(failed, output);
  }
  await writeTextFile(out, mission.text);
  const { buildings, parts, links } = loaded.project;
  const sizes = [
    counted(buildings.size, 'building'),
    counted(parts.size, 'part'),
    counted(links.size, 'link'),
  ];
  output.line(`Wrote ${out}: ${sizes.join(', ')}.`);
  for (const note of mission.notes) output.line(note);
  output.json({ file, out, notes: mission.notes, problems: problemsJson(loaded) });
  return EXIT.fine;
}
