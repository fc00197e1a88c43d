import { tidy } from '../../../shared/geometry/exactMath';
import type { Placed } from '../../../shared/geometry/solid';
import { ZERO, type Vec3 } from '../../../shared/geometry/vec3';
import { terrainOf } from '../../../shared/project/terrain';
import type { Editor, Pointer, Tool } from '../../editor';
import { metres, pickTerrain, showReadout, snapLength } from '../../viewport';
import { dismissProposal } from '../proposals';

/** X and Z. */
type OnGround = readonly [number, number];

export interface Footprint {
  readonly centre: OnGround;
  /** Null after a click, which leaves the size to the options. */
  readonly extents: OnGround | null;
}

/** Metres. The size of the mark under the pointer, and the thickness of the rectangle. */
const MARK = 0.1;

function groundUnder(pointer: Pointer): OnGround | null {
  const point = pickTerrain(pointer.editor, pointer.ray)?.point;
  return !point ? null : [snapLength(pointer, point[0]), snapLength(pointer, point[2])];
}

function between([x0, z0]: OnGround, [x1, z1]: OnGround): Footprint & { extents: OnGround } {
  return {
    centre: [tidy((x0 + x1) / 2), tidy((z0 + z1) / 2)],
    extents: [tidy(Math.abs(x1 - x0)), tidy(Math.abs(z1 - z0))],
  };
}

function show(editor: Editor, { centre, extents }: Footprint): void {
  const [width, depth] = (extents ?? [0, 0]).map((extent) => Math.max(MARK, extent));
  const position: Vec3 = [
    centre[0],
    (terrainOf(editor.project).heightAt(...centre) ?? 0) + MARK / 2,
    centre[1],
  ];
  const ghost: Placed = { shape: 'box', position, size: [width, MARK, depth], rotation: ZERO };
  editor.feedback.setState({ ghosts: [ghost] });
}

export function footprintTool(
  noun: string,
  onDrawn: (editor: Editor, footprint: Footprint) => void,
): Tool {
  return {
    hint: `Drag the ${noun}'s footprint on the ground, or click its centre. Escape stops.`,
    hover(pointer) {
      const centre = groundUnder(pointer);
      if (centre) show(pointer.editor, { centre, extents: null });
    },
    press(start) {
      const { editor } = start;
      const from = groundUnder(start);
      if (!from) return {};
      let drawn = between(from, from);
      return {
        click: () => onDrawn(editor, { centre: from, extents: null }),
        move(pointer) {
          dismissProposal(editor);
          drawn = between(from, groundUnder(pointer) ?? from);
          show(editor, drawn);
          showReadout(pointer, metres(drawn.extents, ' × '));
        },
        end: () => onDrawn(editor, drawn),
      };
    },
  };
}
