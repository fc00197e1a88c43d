import type { Problem } from '../project/problem';
import type { Model } from '../project/schema';

export function missingModel({ id, path, as, triangles }: Model, cause: string): Problem {
  const effect =
    as === 'scenery' && !triangles
      ? 'Until then nothing collides with it.'
      : 'Until then it keeps its shape, but not its look.';
  return {
    severity: 'warning',
    code: 'missing-model',
    message: `The model ${path} cannot be used. ${cause} Put it back, or locate it. ${effect}`,
    subject: { kind: 'models', id },
  };
}
