import { expand, overlap } from '../../geometry/bounds';
import { contactBetween, type Contact } from '../../geometry/contact';
import { rotate } from '../../geometry/quat';
import { boundsOf, contains, solidOf } from '../../geometry/solid';
import { volumeOf } from '../../geometry/shapes';
import { AXES, dot, scale, type Vec3 } from '../../geometry/vec3';
import { sameValue } from '../../project/equality';
import { compareIds, sortedById } from '../../project/ids';
import { displayName } from '../../project/project';
import type { Part } from '../../project/schema';
import { deleteParts } from '../edits/parts';
import { moveParts, pushFaces } from '../edits/transform';
import { indexParts } from '../linking/bearing';
import type { BuildingView } from './buildingView';
import { fixBy, partsSubject, type Finding } from './check';
import { formatLength, nameParts } from './wording';

/** Metres. The physics absorbs a shallower overlap unseen. */
const DEEPEST_OVERLAP = 0.01 + 1e-6;

function isCopy(a: Part, b: Part): boolean {
  const fields = ['position', 'size', 'rotation', 'shape', 'points', 'module', 'material'] as const;
  return fields.every((field) => sameValue(a[field], b[field]));
}

interface Trim {
  readonly part: Part;
  readonly outward: Vec3;
  /** m² of the face that is cut back. */
  readonly area: number;
}

/** Only a plain box with a face toward `outward`, and most of itself to spare, can be cut back. Art would be squashed. */
function possibleTrims(part: Part, outward: Vec3, depth: number): Trim[] {
  const { rotation } = solidOf(part);
  const axis = AXES.findIndex((own) => Math.abs(dot(rotate(rotation, own), outward)) > 1 - 1e-6);
  const isPlainBox = part.shape === 'box' && !part.hulls && part.module === undefined;
  if (!isPlainBox || axis < 0 || depth > part.size[axis] / 2) return [];
  return [{ part, outward, area: volumeOf(part) / part.size[axis] }];
}

function overlapFix(a: Part, b: Part, { normal, gap }: Contact): Finding['fix'] {
  if (isCopy(a, b)) return fixBy(`Delete ${displayName(b)}`, deleteParts, [b.id]);
  const trims = [...possibleTrims(a, normal, -gap), ...possibleTrims(b, scale(normal, -1), -gap)];
  if (trims.length === 0) {
    const [part, away] = volumeOf(a) < volumeOf(b) ? [a, gap] : [b, -gap];
    return fixBy(`Move ${displayName(part)} clear`, moveParts, [part.id], scale(normal, away));
  }
  const { part, outward } = trims.reduce((least, trim) => (trim.area < least.area ? trim : least));
  return fixBy(`Trim ${displayName(part)}`, pushFaces, [part.id], outward, gap);
}

/** One finding for each part that cuts into an earlier one, so a heap of copies stays a short list. */
export function overlaps(view: BuildingView): Finding[] {
  // Of two buildings that overlap, the later one reports it.
  const earlier = indexParts(
    view.neighbours.filter((part) => compareIds(part.buildingId, view.building.id) < 0),
  );
  const findings: Finding[] = [];
  for (const part of view.parts) {
    let isBuried = false;
    for (const other of sortedById(earlier.query(boundsOf(part)))) {
      // Jointed parts overlap at their joints by design.
      if (view.free.has(part) && view.free.has(other)) continue;
      if (!overlap(expand(boundsOf(other), -DEEPEST_OVERLAP), boundsOf(part))) continue;
      const contact = contactBetween(solidOf(other), solidOf(part), 0);
      if (!contact || contact.gap >= -DEEPEST_OVERLAP) continue;
      findings.push({
        code: 'overlap',
        message: `${nameParts([other, part])} overlap by ${formatLength(-contact.gap)}.`,
        subject: partsSubject([other, part]),
        fix: overlapFix(other, part, contact),
      });
      isBuried = contains(solidOf(other), part.position);
      break;
    }
    // Leaving buried parts out keeps the search short however many are heaped in one place.
    if (!isBuried) earlier.set(part, boundsOf(part));
  }
  return findings;
}
