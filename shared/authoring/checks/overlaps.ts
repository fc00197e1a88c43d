import { Map as Table } from 'immutable';
import { expand, overlap } from '../../geometry/bounds';
import { contactBetween, type Contact } from '../../geometry/contact';
import { rotate } from '../../geometry/quat';
import { boundsOf, contains, solidOf } from '../../geometry/solid';
import { volumeOf } from '../../geometry/shapes';
import { AXES, dot, scale, type Vec3 } from '../../geometry/vec3';
import { Draft } from '../../project/edit';
import { sameValue } from '../../project/equality';
import { compareIds, sortedById } from '../../project/ids';
import { displayName, emptyProject } from '../../project/project';
import type { Part } from '../../project/schema';
import { deleteParts } from '../edits/parts';
import { reshape } from '../edits/relink';
import { moveParts, pushFaces } from '../edits/transform';
import { indexParts } from '../linking/bearing';
import type { BuildingView } from './buildingView';
import { fixBy, partsSubject, type Finding } from './check';
import { DEEPEST_OVERLAP, isHarmless } from './harmlessChange';
import { formatLength, nameParts } from './wording';

/** Trying a fix searches the building, so only this many overlaps have one at a time. */
const MOST_FIXES = 100;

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

interface Remedy {
  readonly label: string;
  readonly part: Part;
  readonly edit: (draft: Draft) => void;
}

/** The least drastic first: the trim of the smallest face, and then the move of the smaller part. */
function remedies(a: Part, b: Part, { normal, gap }: Contact): Remedy[] {
  const trims = [...possibleTrims(a, normal, -gap), ...possibleTrims(b, scale(normal, -1), -gap)];
  return [
    ...trims
      .sort((x, y) => x.area - y.area)
      .map(({ part, outward }): Remedy => ({
        label: `Trim ${displayName(part)}`,
        part,
        edit: (draft) => pushFaces(draft, [part.id], outward, gap),
      })),
    ...[b, a]
      .sort((x, y) => volumeOf(x) - volumeOf(y))
      .map((part): Remedy => ({
        label: `Move ${displayName(part)} clear`,
        part,
        edit: (draft) => moveParts(draft, [part.id], scale(normal, part === a ? gap : -gap)),
      })),
  ];
}

/** The part as the remedy leaves it, unless that is out of a file's range. */
function outcomeOf({ part, edit }: Remedy): Part | undefined {
  const draft = new Draft({ ...emptyProject(), parts: Table([[part.id, part]]) });
  try {
    edit(draft);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  return draft.project.parts.get(part.id);
}

function overlapFix(view: BuildingView, a: Part, b: Part, contact: Contact): Finding['fix'] {
  const remedy = remedies(a, b, contact).find((one) => {
    // The view knows too little of another building to tell what a change to it would do.
    const now = one.part.buildingId === view.building.id ? outcomeOf(one) : undefined;
    return now && isHarmless(view, one.part, now);
  });
  return remedy && fixBy(remedy.label, reshape, remedy.part.id, remedy.edit);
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
        /**
         * Two parts, of any buildings, overlap by more than 1 cm. No trim or move is offered that
         * would do other harm, or past a building's first 100 overlaps, so a fix may appear only
         * once the neighbours are mended.
         */
        code: 'overlap',
        message: `${nameParts([other, part])} overlap by ${formatLength(-contact.gap)}.`,
        subject: partsSubject([other, part]),
        fix: isCopy(other, part)
          ? fixBy(`Delete ${displayName(part)}`, deleteParts, [part.id])
          : findings.length < MOST_FIXES
            ? overlapFix(view, other, part, contact)
            : undefined,
      });
      isBuried = contains(solidOf(other), part.position);
      break;
    }
    // Leaving buried parts out keeps the search short however many are heaped in one place.
    if (!isBuried) earlier.set(part, boundsOf(part));
  }
  return findings;
}
