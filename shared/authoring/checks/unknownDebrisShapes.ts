import type { Draft } from '../../project/edit';
import { compareIds } from '../../project/ids';
import type { Project } from '../../project/project';
import { debrisConfigSchema } from '../../project/schema';
import { fragmentShapesOf } from '../../simulation';
import { fixBy, type Finding } from './check';

function setShapes(draft: Draft, id: string, shapes: readonly string[]): void {
  const usable = shapes.length > 0 ? shapes : debrisConfigSchema.parse({}).shapes;
  draft.update('debrisConfigs', id, { shapes: usable });
}

export function unknownDebrisShapes(project: Project): Finding[] {
  const available = fragmentShapesOf(project);
  return [...project.debrisConfigs]
    .filter(([, { shapes }]) => shapes.some((shape) => !available.has(shape)))
    .sort(([a], [b]) => compareIds(a, b))
    .map(([id, { shapes }]) => {
      const known = shapes.filter((shape) => available.has(shape));
      const unknown = shapes.filter((shape) => !available.has(shape)).join('", "');
      return {
        /** A debris config names a shape that does not exist, which gives a `chunk`. */
        code: 'unknown-debris-shape',
        message: `The debris config "${id}" names shapes that do not exist: "${unknown}". The shapes are ${[...available.keys()].join(', ')}.`,
        subject: { kind: 'debrisConfigs', id },
        fix: fixBy('Remove the unknown shapes', setShapes, id, known),
      };
    });
}
