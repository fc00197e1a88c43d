// A file gives a module's hulls once. In memory each of its parts has them, so that geometry needs no project.
import { sameValue } from '../equality';
import type { Module, PartFields } from '../schema';

interface Modules {
  get(id: string): Module | undefined;
}

export function withModuleHulls<Fields extends PartFields>(part: Fields, modules: Modules): Fields {
  const hulls =
    part.module === undefined || part.hulls ? undefined : modules.get(part.module)?.hulls;
  return hulls ? { ...part, hulls } : part;
}

export function withoutModuleHulls<Fields extends PartFields>(
  part: Fields,
  modules: Modules,
): Fields {
  const isInherited =
    part.module !== undefined && sameValue(part.hulls, modules.get(part.module)?.hulls);
  return isInherited ? { ...part, hulls: undefined } : part;
}
