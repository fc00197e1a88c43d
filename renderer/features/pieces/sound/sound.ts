import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { addScaled } from '../../../../shared/geometry/vec3';
import type { ContactRule } from '../../../../shared/project/schema/contacts';
import { preferenceStorage } from '../../../files/preferenceStorage';
import { usePlay } from '../../../play/playStore';
import { useCamera } from '../../../stores/view';
import { forwardOf, orientationOf } from '../../../viewport/camera/camera';
import { stage } from '../../../viewport/stage';
import { contactCue, cuesBetween } from './cues';
import { Mixer, type Cue } from './mixer';

/** A longer step forward than this is a jump on the timeline, which is silent. */
const LONGEST_STEP = 60;
/** Ticks from one creak to the next, so that a shifting load does not chatter. */
const CREAK_TICKS = 40;
/** More than this in one frame cannot be told apart, and each costs three audio nodes. */
const MOST_CUES_AT_ONCE = 4;

export const useSound = create<{ muted: boolean }>()(
  persist((): { muted: boolean } => ({ muted: false }), {
    name: 'matchwood-sound',
    storage: createJSONStorage(() => preferenceStorage),
  }),
);

let audio: { context: AudioContext; mixer: Mixer } | null = null;

/** A browser lets sound start only after a click or a key, so the context waits until it is needed. */
function play(cues: readonly Cue[]): void {
  if (cues.length === 0) return;
  if (!audio) {
    const context = new AudioContext();
    audio = { context, mixer: new Mixer(context) };
  }
  if (audio.context.state === 'suspended') void audio.context.resume();
  const camera = useCamera.getState();
  const position = addScaled(camera.target, forwardOf(camera), -camera.distance);
  audio.mixer.listenFrom({ position, rotation: orientationOf(camera) });
  const loudest = cues.toSorted((a, b) => b.volume - a.volume).slice(0, MOST_CUES_AT_ONCE);
  for (const cue of loudest) audio.mixer.play(cue);
}

/** Plays a row of the contact table, even when muted. */
export function audition(rule: ContactRule): void {
  play(contactCue(rule, 0.7, useCamera.getState().target));
}

export function toggleMute(): void {
  useSound.setState(({ muted }) => ({ muted: !muted }));
  audio?.mixer.silence();
}

export function listenToPlay(): void {
  let creakedAt = -Infinity;
  usePlay.subscribe(({ phase, frame, project, info }, { frame: before }) => {
    if (before && !frame) audio?.mixer.silence();
    if (phase !== 'running' || useSound.getState().muted) return;
    if (!frame || !before || !project || !info) return;
    if (frame.tick <= before.tick || frame.tick > before.tick + LONGEST_STEP) return;
    const cues = cuesBetween(before, frame, {
      project,
      partIds: info.partIds,
      positionOf: (id) => stage.get(id)?.solid.position,
    });
    const mayCreak = Math.abs(frame.tick - creakedAt) >= CREAK_TICKS;
    if (mayCreak && cues.some(({ sound }) => sound === 'creak')) creakedAt = frame.tick;
    play(cues.filter(({ sound }) => mayCreak || sound !== 'creak'));
  });
}
