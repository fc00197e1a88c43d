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
import { edit, newIds } from '../../stores/document';
import { selectParts, useSelection } from '../../stores/selection';
import { offsetToRest } from '../../tools/place/resting';
import type { Pointer, Tool } from '../../tools/tool';
import { useFeedback, useTools } from '../../tools/toolStore';
import { refitting } from '../../tools/transform/refitting';
import { pickSurface } from '../../viewport/picking';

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
export function stampTool({ label, clip, asBuildings, repeats }: Stamp): Tool {
  const upright = standingOnOrigin(clip);
  const byYaw = new Map<number, Project>();

  function aim(pointer: Pointer): { stamp: Project; offset: Vec3; on?: Part } | null {
    const { placeYaw } = useTools.getState();
    const stamp = byYaw.get(placeYaw) ?? turned(upright, placeYaw);
    byYaw.set(placeYaw, stamp);
    const hit = pickSurface(pointer.ray);
    const corners = [...stamp.parts.values()].flatMap((part) => worldVertices(solidOf(part)));
    return (
      hit && {
        stamp,
        offset: offsetToRest(pointer, hit, corners),
        on: hit.staged?.part,
      }
    );
  }

  function hover(pointer: Pointer): void {
    const aimed = aim(pointer);
    const ghosts = aimed
      ? [...aimed.stamp.parts.values()].map((part) => ({
          ...part,
          position: add(part.position, aimed.offset),
        }))
      : [];
    useFeedback.setState({ ghosts });
  }

  function click(pointer: Pointer): void {
    const aimed = aim(pointer);
    if (!aimed) return;
    const newId = newIds();
    const ids = edit(label, (draft) => {
      if (asBuildings) return pasteAsBuildings(draft, aimed.stamp, aimed.offset, newId);
      const buildingId =
        aimed.on?.buildingId ?? useSelection.getState().building ?? addBuilding(draft, newId);
      const options = { offset: aimed.offset, newId, buildingFor: () => buildingId };
      const pasted = refitting(draft, () => paste(draft, aimed.stamp, options));
      if (aimed.on) mountOn(draft, pasted, aimed.on);
      return pasted;
    });
    if (ids) selectParts(ids);
    if (!repeats) useTools.setState({ borrowed: null });
  }

  return {
    hint: 'Click to place it. Shift+E turns it; Escape stops.',
    turnable: true,
    hover,
    press: () => ({ click, move: hover, end: click }),
  };
}

export function beginStamping(stamp: Stamp): void {
  useTools.setState({ borrowed: stampTool(stamp), placeYaw: 0 });
}
