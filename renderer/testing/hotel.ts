import { generateFromOutline } from '../../shared/authoring/generators/generateFromOutline';
import { findProblems } from '../../shared/authoring/checks/findProblems';
import { Draft } from '../../shared/project/edit';
import { emptyProject, type Project } from '../../shared/project/project';
import type { Part } from '../../shared/project/schema';
import type { Editor } from '../editor';

function hotel(): Project {
  const draft = new Draft(emptyProject());
  let count = 0;
  const outline = [
    [-6, -3],
    [3, -3],
    [3, 0],
    [-3, 0],
    [-3, 3],
    [-6, 3],
  ] as const;
  generateFromOutline(draft, { outlines: [outline] }, (stem) => `${stem}-${count++}`);
  return draft.project;
}

/** An L of four bays and two storeys, whose inner corner is toward the camera. */
export const HOTEL = hotel();

export function problemsIn({ project }: Editor): string[] {
  return findProblems(project).map(({ message }) => message);
}

export function ofKind({ project }: Editor, kind: string): Part[] {
  return [...project.parts.values()].filter((part) => part.kind === kind);
}
