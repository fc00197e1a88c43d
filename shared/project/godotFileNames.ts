import { compareIds, numberedId } from './ids';
import { PRESETS } from './presets';
import type { Project } from './project';
import { TRES_EXTENSION } from './schema/extensions';

/** The tables whose resources Godot has a class for, and what ends the names of their files. */
export const GODOT_SUFFIXES = { debrisConfigs: '_debris', burnables: '_burnable' } as const;
export type GodotTable = keyof typeof GODOT_SUFFIXES;
export const GODOT_TABLES = Object.keys(GODOT_SUFFIXES) as GodotTable[];

const LONGEST_STEM = 50;

function safeStem(id: string): string {
  return [...id.replace(/[^\p{L}\p{N}_-]/gu, '_')].slice(0, LONGEST_STEM).join('');
}

/** Where two resources want one file, the lower rank gets it. */
function rankOf(project: Project, table: GodotTable, id: string): number {
  if (project[table].get(id)?.fileName !== undefined) return 0;
  if (PRESETS[table].has(id)) return 1;
  return safeStem(id) === id ? 2 : 3;
}

/** Each resource's file name, by table and id: safe on every system, and distinct in any letter case. */
export function godotFileNames(project: Project): Record<GodotTable, Map<string, string>> {
  const claims = GODOT_TABLES.flatMap((table) =>
    [...project[table].keys()].map((id) => {
      const given = project[table].get(id)?.fileName;
      const stem = given?.slice(0, -TRES_EXTENSION.length) ?? safeStem(id);
      const ending = given?.slice(stem.length) ?? GODOT_SUFFIXES[table] + TRES_EXTENSION;
      return { table, id, stem, ending, rank: rankOf(project, table, id) };
    }),
  ).sort((a, b) => a.rank - b.rank || compareIds(a.id, b.id));
  const wanted = new Set(claims.map(({ stem, ending }) => (stem + ending).toLowerCase()));
  const taken = new Set<string>();
  const names = { debrisConfigs: new Map<string, string>(), burnables: new Map<string, string>() };
  for (const { table, id, stem, ending } of claims) {
    const free = numberedId(stem, (tried) => {
      const name = (tried + ending).toLowerCase();
      return taken.has(name) || (tried !== stem && wanted.has(name));
    });
    taken.add((free + ending).toLowerCase());
    names[table].set(id, free + ending);
  }
  return names;
}
