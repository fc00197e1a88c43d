import type { Project } from '../../../shared/project/project';
import type { ConnectionType, Look, PartFields } from '../../../shared/project/schema';
import type { LineStyle } from './lineBatch';

const GLASS_OPACITY = 0.42;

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
  // A missing material is an error in the problems list; magenta makes it easy to find.
  const { look, color } = project.materials.get(part.material) ?? {
    look: 'plain',
    color: '#ff00ff',
  };
  return { look, color: part.color ?? color, opacity: look === 'glass' ? GLASS_OPACITY : 1 };
}
