import { generateHouse } from '../../shared/authoring/generators/generateHouse';
import { Draft } from '../../shared/project/edit';
import { emptyProject, type Project } from '../../shared/project/project';

/** Metres from one house to the next. */
const PLOT = 16;
const HOUSES_A_ROW = 8;

/** Rows of generated, linked houses, with at least this many parts. */
export function townOf(parts: number): Project {
  const draft = new Draft(emptyProject('Town'));
  let count = 0;
  for (let house = 0; draft.project.parts.size < parts; house++) {
    const centre = [
      (house % HOUSES_A_ROW) * PLOT,
      Math.floor(house / HOUSES_A_ROW) * PLOT,
    ] as const;
    generateHouse(
      draft,
      { centre, balcony: house % 2 === 0, material: house % 5 === 4 ? 'stone' : 'wood' },
      (stem) => `${stem}-${count++}`,
    );
  }
  return draft.project;
}
