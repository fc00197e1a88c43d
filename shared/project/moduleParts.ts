// A file gives a module's hulls once. In memory each of its parts has them, so that geometry needs no project.
import type { Vec3 } from '../geometry/vec3';
import { sameValue } from './equality';
import type { Module, PartFields } from './schema';

type Hulls = NonNullable<PartFields['hulls']>;

interface Modules {
  get(id: string): Module | undefined;
}

const mirrorImages = new WeakMap<Hulls, Hulls>();

export function mirroredInX([x, y, z]: Vec3): Vec3 {
  return [-x + 0, y, z];
}

export function mirroredHulls(hulls: Hulls): Hulls {
  const image = mirrorImages.get(hulls) ?? hulls.map((hull) => hull.map(mirroredInX));
  mirrorImages.set(hulls, image).set(image, hulls);
  return image;
}

/** Those that a part has from its module. */
export function moduleHulls(
  { module, mirrored }: Pick<PartFields, 'module' | 'mirrored'>,
  modules: Modules,
): Hulls | undefined {
  const hulls = module === undefined ? undefined : modules.get(module)?.hulls;
  return hulls && mirrored ? mirroredHulls(hulls) : hulls;
}

export function withModuleHulls<Fields extends PartFields>(part: Fields, modules: Modules): Fields {
  const hulls = part.hulls ? undefined : moduleHulls(part, modules);
  return hulls ? { ...part, hulls } : part;
}

export function withoutModuleHulls<Fields extends PartFields>(
  part: Fields,
  modules: Modules,
): Fields {
  return part.hulls && sameValue(part.hulls, moduleHulls(part, modules))
    ? { ...part, hulls: undefined }
    : part;
}
