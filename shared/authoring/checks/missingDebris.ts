import { resourceIdOf } from '../../project/derived';
import type { Project } from '../../project/project';
import type { Look } from '../../project/schema';
import { assignResource } from '../edits/resources';
import { fixBy, type Finding } from './check';
import { partCountsByMaterial } from './materialUse';

const BUILT_IN_DEBRIS: Record<Look, string> = {
  wood: 'wood',
  stone: 'stone',
  glass: 'glass',
  metal: 'metal',
  cloth: 'fabric',
  plain: 'concrete',
};

/** A material whose `debris` is null leaves none on purpose. */
export function missingDebris(project: Project): Finding[] {
  return [...partCountsByMaterial(project).keys()].flatMap((id): Finding[] => {
    const material = project.materials.get(id);
    if (!material || material.debris === null) return [];
    if (resourceIdOf(project, id, 'debris') !== null) return [];
    const debris = BUILT_IN_DEBRIS[material.look];
    return [
      {
        /**
         * A material in use has no debris config. Write `"debris": null` if it should leave none.
         */
        code: 'missing-debris',
        message: `The material "${id}" has no debris config, so its parts vanish when they are destroyed.`,
        subject: { kind: 'materials', id },
        fix: fixBy(`Use the ${debris} debris`, assignResource, id, 'debris', debris),
      },
    ];
  });
}
