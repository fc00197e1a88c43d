import { recordsByBuilding } from '../../../shared/authoring/checks/buildingView';
import { length, mapVec3, type Vec3 } from '../../../shared/geometry/vec3';
import { counted } from '../../../shared/project/names';
import { quote } from '../../../shared/project/names';
import { loadsAsBuilt, NO_LOAD } from '../../../shared/simulation';
import { loadFile, refuse, remarkOnProblems } from '../loadFile';
import { EXIT, type Output } from '../output';

/** To a millionth, which hides the solver's rounding and never gives −0. */
function rounded(vector: Vec3): Vec3 {
  return mapVec3(vector, (value) => Math.round(value * 1e6) / 1e6 + 0);
}

function row(cells: readonly string[], label: string): string {
  return `${cells.map((cell) => cell.padStart(12)).join('')}  ${label}`;
}

export async function loads(file: string, output: Output): Promise<number> {
  const loaded = await loadFile(file);
  remarkOnProblems(loaded, output);
  const { project } = loaded;
  if (!project) return refuse(loaded, output);

  const lookups = new Map(
    recordsByBuilding(project).map((records) => {
      const { id } = records.building;
      const lookup = loadsAsBuilt(project, records);
      if (lookup) return [id, lookup];
      throw new Error(
        `${file}: building ${quote(id)} cannot be solved: it has too many interlinked parts, or their sizes are too far apart`,
      );
    }),
  );
  const links = [...project.links.values()].map((link) => {
    const { force, moment, utilisation } = lookups.get(link.buildingId)?.(link) ?? NO_LOAD;
    return { a: link.a, b: link.b, force: rounded(force), moment: rounded(moment), utilisation };
  });
  output.json({ links });
  output.line(`${project.name}: ${counted(links.length, 'link')} as built, most loaded first`);
  output.line(row(['Utilisation', 'Force N', 'Moment N·m'], 'Link'));
  for (const link of links.toSorted((x, y) => y.utilisation - x.utilisation)) {
    const sizes = [link.force, link.moment].map((vector) => length(vector).toFixed(1));
    output.line(
      row([`${(100 * link.utilisation).toFixed(1)}%`, ...sizes], `${link.a} – ${link.b}`),
    );
  }
  return EXIT.fine;
}
