import { PART_STATES } from '../../project/schema';
import { FRAGMENT_FIELD, FRAGMENT_STRIDE, PART_FIELD, PART_STRIDE, type Frame } from './frame';
import { BitPart } from '../state/bits';
import { packPieces } from './packPieces';
import type { Run } from './run';
import { shownPose } from '../state/openings';
import { SimPart } from '../state/parts';
import { charMarksOf, holeMarksOf } from '../fire/charMarks';

function packChangedParts({ changed, burning }: Run): Float32Array {
  const { fire } = burning;
  for (const solid of fire.takeChanged()) if (solid instanceof SimPart) changed.add(solid);
  const parts = [...changed].filter((part) => !(part instanceof BitPart));
  changed.clear();
  const packed = new Float32Array(parts.length * PART_STRIDE);
  parts.forEach((part, i) => {
    const at = i * PART_STRIDE;
    const { position, rotation } = shownPose(part);
    packed[at + PART_FIELD.index] = part.index;
    packed.set(position, at + PART_FIELD.position);
    packed.set(rotation, at + PART_FIELD.rotation);
    packed[at + PART_FIELD.state] = PART_STATES.indexOf(part.state);
    packed[at + PART_FIELD.health] = part.healthShare;
    packed[at + PART_FIELD.burnt] = burning.charredShare(part);
    packed[at + PART_FIELD.burning] = fire.burningShare(part);
    const columns = fire.columnsOf(part);
    packed[at + PART_FIELD.charMarks] = columns ? charMarksOf(columns) : 0;
    packed[at + PART_FIELD.holeMarks] = columns ? holeMarksOf(columns) : 0;
  });
  return packed;
}

function packFragments({ debris, burning, state: { log } }: Run): Float32Array {
  const packed = new Float32Array(debris.shown.size * FRAGMENT_STRIDE);
  let at = 0;
  for (const fragment of debris.shown) {
    packed[at + FRAGMENT_FIELD.shape] = fragment.shapeIndex;
    const { source } = fragment;
    packed[at + FRAGMENT_FIELD.part] = (source instanceof BitPart ? source.origin : source).index;
    const { position, rotation } = fragment.shownPoseAt(log.tick);
    packed.set(position, at + FRAGMENT_FIELD.position);
    packed.set(rotation, at + FRAGMENT_FIELD.rotation);
    packed.set(fragment.size, at + FRAGMENT_FIELD.size);
    packed[at + FRAGMENT_FIELD.opacity] = fragment.opacityAt(log.tick);
    packed[at + FRAGMENT_FIELD.burnt] = burning.charredShare(fragment);
    at += FRAGMENT_STRIDE;
  }
  return packed;
}

/** `firstEvent` is the id of the first event that no earlier frame carried. */
export function packFrame(run: Run, firstEvent: number): Frame {
  return {
    tick: run.state.log.tick,
    parts: packChangedParts(run),
    fragments: packFragments(run),
    dust: run.dust.packAt(run.state.log.tick),
    fire: run.burning.fire.frame(),
    pieces: packPieces(run),
    buildings: run.state.town.buildings.map(({ authored, integrity, compromised, collapsed }) => ({
      id: authored.id,
      integrity,
      compromised,
      collapsed,
    })),
    loads: run.loadFrames.take(run.state.town.buildings),
    events: run.state.log.events.slice(firstEvent),
    bodies: run.bodies,
  };
}
