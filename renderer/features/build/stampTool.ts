import { addBuilding } from '../../../shared/authoring/edits/buildings';
import { paste, pasteAsBuildings } from '../../../shared/authoring/edits/clip';
import { mountOn } from '../../../shared/authoring/edits/mounting';
import { standingOnOrigin } from '../../../shared/authoring/edits/prefabs';
import { rotateParts } from '../../../shared/authoring/edits/transform';
import { fromEuler } from '../../../shared/geometry/quat';
import { solidOf, worldVertices } from '../../../shared/geometry/solid';
import { add, ZERO, type Vec3 } from '../../../shared/geometry/vec3';
import { Draft } from '../../../shared/project/edit';
import type { Project } from '../../../shared/project/project';
import type { Part } from '../../../shared/project/schema';
import type { Editor, Pointer, Tool } from '../../editor';
import { offsetToRest, pickSurface } from '../../viewport';

export interface Stamp {
  /** The undo step's name. */
  readonly label: string;
  readonly clip: Project;
  /** True if its buildings are placed as new ones, and not added to an existing one. */
  readonly asBuildings?: boolean;
  /** True if the tool stays for another after each click. */
  readonly repeats?: boolean;
}

function turned(clip: Project, yaw: number): Project {
  const draft = new Draft(clip);
  if (yaw !== 0) rotateParts(draft, clip.parts.keys(), ZERO, fromEuler([0, yaw, 0]));
  return draft.project;
}

/** Places a set of parts where the designer clicks, with a ghost beforehand. */
function stampTool(editor: Editor, { label, clip, asBuildings, repeats }: Stamp): Tool {
  const upright = standingOnOrigin(clip);
  const byYaw = new Map<number, Project>();

  function aim(pointer: Pointer): { stamp: Project; offset: Vec3; on?: Part } | null {
    const { placeYaw } = editor.tools.state;
    const stamp = byYaw.get(placeYaw) ?? turned(upright, placeYaw);
    byYaw.set(placeYaw, stamp);
    const hit = pickSurface(editor, pointer.ray);
    const corners = [...stamp.parts.values()].flatMap((part) => worldVertices(solidOf(part)));
    return hit && { stamp, offset: offsetToRest(pointer, hit, corners), on: hit.staged?.part };
  }

  function hover(pointer: Pointer): void {
    const aimed = aim(pointer);
    if (!aimed) return editor.feedback.setState({ ghosts: [] });
    const moved = (part: Part): Part => ({ ...part, position: add(part.position, aimed.offset) });
    editor.feedback.setState({ ghosts: [...aimed.stamp.parts.values()].map(moved) });
  }

  function click(pointer: Pointer): void {
    const aimed = aim(pointer);
    if (!aimed) return;
    const newId = editor.document.newIds();
    const ids = editor.edit(label, (draft) => {
      if (asBuildings) return pasteAsBuildings(draft, aimed.stamp, aimed.offset, newId);
      const buildingId =
        aimed.on?.buildingId ?? editor.selection.state.building ?? addBuilding(draft, newId);
      const options = { offset: aimed.offset, newId, buildingFor: () => buildingId };
      const pasted = paste(draft, aimed.stamp, options);
      if (aimed.on) mountOn(draft, pasted, aimed.on);
      return pasted;
    });
    if (ids) editor.selection.selectParts(ids);
    if (!repeats) editor.tools.borrow(null);
  }

  return {
    hint: 'Click to place it. Shift+E turns it; Escape stops.',
    places: true,
    hover,
    press: () => ({ click, move: hover, end: click }),
  };
}

export function beginStamping(editor: Editor, stamp: Stamp): void {
  editor.tools.setState({ borrowed: stampTool(editor, stamp), placeYaw: 0 });
}
