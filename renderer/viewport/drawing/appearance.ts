import type { Project } from '../../../shared/project/project';
import type { ConnectionType, Look, PartFields } from '../../../shared/project/schema';
import type { LineStyle } from './lineBatch';

const GLASS_OPACITY = 0.42;

/** For a material or a model that is not there. The problems list says which, and magenta makes it easy to find. */
export const MISSING_COLOR = '#ff00ff';
export const SELECTION_COLOR = '#ffa733';

/** Types differ in line style as well as colour, so they read without colour vision. */
export const LINK_STYLES: Record<ConnectionType, LineStyle> = {
  STRUCTURAL: { color: '#ff5f52', width: 3 },
  SURFACE: { color: '#4cc3ff', width: 1.8, dashEvery: 10, dashShare: 0.45 },
  WEAK: { color: '#c8f07a', width: 2.2, dashEvery: 6, dashShare: 0 },
};

export function appearanceOf(
  project: Project,
  part: Pick<PartFields, 'material' | 'color'>,
): {
  look: Look;
  color: string;
  opacity: number;
} {
  const { look, color } = project.materials.get(part.material) ?? {
    look: 'plain',
    color: MISSING_COLOR,
  };
  return { look, color: part.color ?? color, opacity: look === 'glass' ? GLASS_OPACITY : 1 };
}
