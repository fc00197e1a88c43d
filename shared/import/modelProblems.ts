import { sortedById } from '../project/ids';
import type { Problem } from '../project/problem';
import type { Project } from '../project/project';
import type { Model } from '../project/schema';

export function missingModel({ id, path, as, triangles }: Model, cause: string): Problem {
  const effect =
    as === 'scenery' && !triangles
      ? 'Until then nothing collides with it.'
      : 'Until then it keeps its shape, but not its look.';
  return {
    severity: 'warning',
    /** A model cannot be read. Its parts are drawn as their hulls, and play as before. */
    code: 'missing-model',
    message: `The model ${path} cannot be used. ${cause} Put it back, or locate it. ${effect}`,
    subject: { kind: 'models', id },
  };
}

/** These stop an export. A part keeps its hulls without its model, but scenery has nothing else. */
export function missingScenery({ models, scenery }: Project): Problem[] {
  return sortedById(models.values())
    .filter(({ id, triangles }) => !triangles && scenery.some(({ model }) => model === id))
    .map(({ id, path }) => ({
      severity: 'error',
      /** The model of some scenery cannot be read. This alone stops an export. */
      code: 'missing-scenery',
      message: `The mission would lack the scenery in ${path}, which cannot be read. Put it back, locate it, or remove it.`,
      subject: { kind: 'models', id },
    }));
}
