import type { ReactElement } from 'react';
import { BALCONY } from '../../../shared/authoring/generators/balcony';
import { stairAt, TALLEST_STAIR, usualStair } from '../../../shared/authoring/generators/stair';
import { expand } from '../../../shared/geometry/bounds';
import { ZERO } from '../../../shared/geometry/vec3';
import { isEditing, useEditor, useProject, type Command, type Editor } from '../../editor';
import { offsetToRest } from '../../viewport';
import { KitButton } from './KitGroups';
import { placeCopy } from './prefabs';
import { beginStamping } from './stampTool';

const STAIR = usualStair();
const STAIR_PARTS = [...STAIR.parts.values()];

function takeStair(editor: Editor): void {
  beginStamping(editor, {
    label: 'Place stair',
    clip: STAIR,
    fit(pointer, hit) {
      if (hit.normal[1] < 0.99) return null;
      const point = offsetToRest(pointer, hit, [ZERO]);
      const nearby = editor.stage.near(expand({ min: point, max: point }, TALLEST_STAIR));
      return stairAt(
        nearby.map(({ part }) => part),
        point,
        editor.tools.state.placeYaw,
      );
    },
  });
}

function takeBalcony(editor: Editor): void {
  placeCopy(editor, editor.project.prefabs.get(BALCONY.id, BALCONY));
}

const PLACE_STAIR = {
  id: 'build.stair',
  label: 'Place a stair',
  help: 'Treads on stringers. Click a floor: it reaches the one above, and cuts a stairwell with 2.2 m of headroom. It turns or shortens if it could not be used as aimed.',
  enabled: isEditing,
  run: takeStair,
} satisfies Command;

const PLACE_BALCONY = {
  id: 'build.balcony',
  label: 'Place a balcony',
  help: 'A prefab. Click a wall: it hangs level with the floor behind it.',
  enabled: isEditing,
  run: takeBalcony,
} satisfies Command;

export const ASSEMBLY_COMMANDS: readonly Command[] = [PLACE_STAIR, PLACE_BALCONY];

/** The kit's entries that are made of several parts. */
export function Assemblies(): ReactElement {
  const editor = useEditor();
  const hasBalcony = useProject(({ prefabs }) => prefabs.has(BALCONY.id));
  return (
    <>
      <KitButton
        title="Stair"
        help={PLACE_STAIR.help}
        parts={STAIR_PARTS}
        onClick={() => takeStair(editor)}
      />
      {/* Once it is in the project, it is listed with the other prefabs. */}
      {!hasBalcony && (
        <KitButton
          title="Balcony"
          help={PLACE_BALCONY.help}
          parts={BALCONY.parts}
          onClick={() => takeBalcony(editor)}
        />
      )}
    </>
  );
}
