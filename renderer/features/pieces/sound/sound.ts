import { addScaled } from '../../../../shared/geometry/vec3';
import type { ContactRule } from '../../../../shared/project/schema/contacts';
import { forwardOf, orientationOf, perEditor, sessionState, type Editor } from '../../../editor';
import { contactCue, cuesBetween } from './cues';
import { Mixer, type Cue } from './mixer';

/** Ticks. A longer step forward than this is a jump on the timeline, which is silent. */
const LONGEST_STEP = 60;
/** Ticks from one creak to the next, so that a shifting load does not chatter. */
const CREAK_TICKS = 40;
/** More than this in one frame cannot be told apart, and each costs three audio nodes. */
const MOST_CUES_AT_ONCE = 4;

export const soundState = perEditor((editor) =>
  editor.savedStore('matchwood-sound', { muted: false }),
);

const audioState = sessionState<{ context?: AudioContext; mixer?: Mixer }>({});

/** A browser lets sound start only after a click or a key, so the context waits until it is needed. */
function play(editor: Editor, cues: readonly Cue[]): void {
  if (cues.length === 0) return;
  const { context = new AudioContext(), mixer = new Mixer(context) } = audioState(editor).state;
  audioState(editor).setState({ context, mixer });
  if (context.state === 'suspended') void context.resume();
  const camera = editor.camera.state;
  const position = addScaled(camera.target, forwardOf(camera), -camera.distance);
  mixer.listenFrom({ position, rotation: orientationOf(camera) });
  const loudest = cues.toSorted((a, b) => b.volume - a.volume).slice(0, MOST_CUES_AT_ONCE);
  for (const cue of loudest) mixer.play(cue);
}

/** Plays a row of the contact table, even when muted. */
export function audition(editor: Editor, rule: ContactRule): void {
  play(editor, contactCue(rule, 0.7, editor.camera.state.target));
}

export function toggleMute(editor: Editor): void {
  soundState(editor).setState(({ muted }) => ({ muted: !muted }));
  audioState(editor).state.mixer?.silence();
}

export function listenToPlay(editor: Editor): void {
  let creakedAt = -Infinity;
  editor.play.subscribe(({ phase, frame, project, info }, { frame: before }) => {
    if (before && !frame) audioState(editor).state.mixer?.silence();
    if (phase !== 'running' || soundState(editor).state.muted) return;
    if (!frame || !before || !project || !info) return;
    if (frame.tick <= before.tick || frame.tick > before.tick + LONGEST_STEP) return;
    const cues = cuesBetween(before, frame, {
      project,
      partIds: info.partIds,
      positionOf: (id) => editor.stage.get(id)?.solid.position,
    });
    const mayCreak = Math.abs(frame.tick - creakedAt) >= CREAK_TICKS;
    if (mayCreak && cues.some(({ sound }) => sound === 'creak')) creakedAt = frame.tick;
    const heard = cues.filter(({ sound }) => mayCreak || sound !== 'creak');
    play(editor, heard);
  });
}
