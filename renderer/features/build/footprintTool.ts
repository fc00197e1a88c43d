import { tidy } from '../../../shared/geometry/exactMath';
import { UP, ZERO } from '../../../shared/geometry/vec3';
import type { Editor, Pointer, Tool } from '../../editor';
import { hitPlane, metres, showReadout, snapLength } from '../../viewport';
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

function groundUnder(editor: Editor, pointer: Pointer): OnGround | null {
  const point = hitPlane(pointer.ray, ZERO, UP);
  return point && [snapLength(editor, pointer, point[0]), snapLength(editor, pointer, point[2])];
}

function between([x0, z0]: OnGround, [x1, z1]: OnGround): Footprint & { extents: OnGround } {
  return {
    centre: [tidy((x0 + x1) / 2), tidy((z0 + z1) / 2)],
    extents: [tidy(Math.abs(x1 - x0)), tidy(Math.abs(z1 - z0))],
  };
}

function show(editor: Editor, { centre, extents }: Footprint): void {
  const [width, depth] = (extents ?? [0, 0]).map((extent) => Math.max(MARK, extent));
  editor.feedback.setState({
    ghosts: [
      {
        shape: 'box',
        position: [centre[0], MARK / 2, centre[1]],
        size: [width, MARK, depth],
        rotation: ZERO,
      },
    ],
  });
}

export function footprintTool(
  noun: string,
  onDrawn: (editor: Editor, footprint: Footprint) => void,
): Tool {
  return {
    hint: `Drag the ${noun}'s footprint on the ground, or click its centre. Escape stops.`,
    hover(editor, pointer) {
      const centre = groundUnder(editor, pointer);
      if (centre) show(editor, { centre, extents: null });
    },
    press(editor, start) {
      const from = groundUnder(editor, start);
      if (!from) return {};
      let drawn = between(from, from);
      return {
        click: () => onDrawn(editor, { centre: from, extents: null }),
        move(pointer) {
          dismissProposal(editor);
          drawn = between(from, groundUnder(editor, pointer) ?? from);
          show(editor, drawn);
          showReadout(editor, pointer, metres(drawn.extents, ' × '));
        },
        end: () => onDrawn(editor, drawn),
      };
    },
  };
}
