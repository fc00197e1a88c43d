import type { Project } from '../../project/project';

const NUMBERED = /^(.*?) (\d+)$/;

/** "Post" for "Post 4". */
export function nameStem(name: string): string {
  return NUMBERED.exec(name)?.[1] ?? name;
}

/** Gives "Post 5", then "Post 6", when the highest in the project is "Post 4". */
export function partNamer(
  project: Project,
  field: 'name' | 'group' = 'name',
): (stem: string) => string {
  const highest = new Map<string, number>();
  for (const part of project.parts.values()) {
    const [, stem, number] = NUMBERED.exec(part[field] ?? '') ?? [];
    if (number) highest.set(stem, Math.max(highest.get(stem) ?? 0, Number(number)));
  }
  return (stem) => {
    const number = (highest.get(stem) ?? 0) + 1;
    highest.set(stem, number);
    return `${stem} ${number}`;
  };
}
