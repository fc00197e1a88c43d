import { partIndex } from '../../project/derived';
import type { Project } from '../../project/project';

const NUMBERED = /^(.*?) (\d+)$/;

const BY_STEM = {
  name: partIndex(({ name }) => NUMBERED.exec(name ?? '')?.[1]),
  group: partIndex(({ group }) => NUMBERED.exec(group ?? '')?.[1]),
};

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
  const highestOf = (stem: string): number =>
    BY_STEM[field](project, stem).reduce(
      (most, part) => Math.max(most, Number(part[field]?.slice(stem.length))),
      0,
    );
  return (stem) => {
    const number = (highest.get(stem) ?? highestOf(stem)) + 1;
    highest.set(stem, number);
    return `${stem} ${number}`;
  };
}
