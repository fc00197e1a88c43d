import { add, type Vec3 } from '../../../../shared/geometry/vec3';
import { contactsIn } from '../../../../shared/playtest/frameRows';
import { sortedById } from '../../../../shared/project/ids';
import type { Project } from '../../../../shared/project/project';
import type { ContactRule } from '../../../../shared/project/schema/contacts';
import {
  BYTES_PER_CELL,
  CELL_BYTE,
  CHUNK_CELLS,
  CHUNK_EDGE,
  JOINT_FIELD,
  JOINT_STRIDE,
  LOAD_FIELD,
  LOAD_STRIDE,
  type FireFrame,
  type Frame,
  type SimEvent,
} from '../../../../shared/simulation';
import { effectsOf } from '../../play';
import type { Cue } from './mixer';

/** Ticks between one fire sound and the next. Each lasts twice as long, so that they overlap. */
const FIRE_TICKS = 30;
const FIRE_VOICES = 3;
/** The cells of full flame in one chunk at which it is as loud as it gets. */
const LOUDEST_FLAME = 60;
/** The share of its strength from which a link or a joint creaks as its load changes. */
const CREAKING_STRAIN = 0.6;

/** What is needed to turn a frame's indices into parts and places. */
export interface Setting {
  readonly project: Project;
  readonly partIds: readonly string[];
  positionOf(partId: string): Vec3 | undefined;
}

/** Harder contacts are louder and deeper. */
export function contactCue(
  { sound, volume, pitch }: ContactRule,
  strength: number,
  position: Vec3,
): Cue[] {
  if (sound === 'none') return [];
  return [{ sound, position, volume: volume * strength, pitch: pitch * (1.25 - 0.5 * strength) }];
}

function blastCue({ position, sticks }: { position: Vec3; sticks: number }): Cue {
  const size = Math.min(3, Math.cbrt(sticks));
  return { sound: 'blast', position, volume: 1.5 * size, pitch: 1 / Math.sqrt(size) };
}

function creak(position: Vec3 | undefined, volume: number, pitch: number): Cue[] {
  return position ? [{ sound: 'creak', position, volume, pitch }] : [];
}

function eventCues(event: SimEvent, setting: Setting): Cue[] {
  if (event.type === 'part_exploded') return [blastCue(event)];
  if (event.type === 'structure_compromised') {
    const part = setting.project.parts.find(({ buildingId }) => buildingId === event.building);
    return creak(part && setting.positionOf(part.id), 1.2, 0.45);
  }
  if (event.type === 'joint_broken') {
    const position = setting.positionOf(setting.project.joints.get(event.joint)?.a ?? '');
    return position ? [{ sound: 'knock', position, volume: 0.5, pitch: 2.2 }] : [];
  }
  if (event.type !== 'action') return [];
  const { blast, gunshot } = effectsOf(event.action);
  if (blast) return [blastCue(blast)];
  if (!gunshot) return [];
  return [{ sound: 'gunshot', position: gunshot.origin, volume: 0.35, pitch: gunshot.pitch }];
}

/** The one link or joint that is nearest to breaking, among those whose load has just changed. */
function strainCues(before: Frame, frame: Frame, setting: Setting): Cue[] {
  let [worst, partId] = [CREAKING_STRAIN, ''];
  for (const { links } of frame.loads) {
    for (let at = 0; at < links.length; at += LOAD_STRIDE) {
      const strain = links[at + LOAD_FIELD.utilisation];
      if (strain > worst) [worst, partId] = [strain, setting.partIds[links[at + LOAD_FIELD.a]]];
    }
  }
  sortedById(setting.project.joints.values()).forEach(({ a }, i) => {
    const [was, now] = [before, frame].map(
      ({ pieces }) => pieces.joints[i * JOINT_STRIDE + JOINT_FIELD.strain],
    );
    if (now > worst && now > was + 0.01) [worst, partId] = [now, a];
  });
  const strain = Math.min(1, worst);
  return creak(setting.positionOf(partId), 0.6 * strain, 0.4 + 0.7 * strain);
}

function fireCues({ cells, chunkOrigins, cellSize }: FireFrame): Cue[] {
  const half = (CHUNK_EDGE * cellSize) / 2;
  const cues = Array.from({ length: chunkOrigins.length / 3 }, (_, chunk): Cue => {
    let flame = 0;
    for (let cell = chunk * CHUNK_CELLS; cell < (chunk + 1) * CHUNK_CELLS; cell++) {
      flame += cells[cell * BYTES_PER_CELL + CELL_BYTE.flame] / 255;
    }
    const [x, y, z] = chunkOrigins.subarray(3 * chunk);
    const volume = 0.6 * Math.sqrt(Math.min(1, flame / LOUDEST_FLAME));
    return { sound: 'fire', position: add([x, y, z], [half, half, half]), volume, pitch: 1 };
  });
  return cues
    .filter(({ volume }) => volume > 0)
    .sort((a, b) => b.volume - a.volume)
    .slice(0, FIRE_VOICES);
}

/** What is heard in going from one frame to a later one. */
export function cuesBetween(before: Frame, frame: Frame, setting: Setting): Cue[] {
  const contacts = contactsIn(frame.pieces.contacts, setting.project.settings.contacts)
    .filter(({ tick }) => tick >= before.tick)
    .flatMap(({ rule, strength, position }) => contactCue(rule, strength, position));
  const fireIsDue = Math.floor(frame.tick / FIRE_TICKS) > Math.floor(before.tick / FIRE_TICKS);
  return [
    ...frame.events.flatMap((event) => eventCues(event, setting)),
    ...contacts,
    ...strainCues(before, frame, setting),
    ...(fireIsDue ? fireCues(frame.fire) : []),
  ];
}
