import { Timer } from 'lucide-react';
import type { Project } from '../../../../shared/project/project';
import { secondsAt, type SimEvent } from '../../../../shared/simulation';
import { isEditing, type Command, type Editor, type Tint } from '../../../editor';
import { remembered } from '../../../ui';
import { GHOSTED, overlayState } from '../../markup';

/** From the first to catch to the last. It reads without telling red from green. */
const TINTS = ['#fff8b0', '#ffc23d', '#f7782f', '#d23f74', '#8a36b0', '#3b4fc4'].map(
  (color): Tint => ({ color, strength: 0.9, opacity: 1 }),
);
/** Seconds that a band may span. Past these, it is whole minutes. */
const ROUND_SPANS = [1, 2, 3, 5, 10, 15, 20, 30, 45];

export interface CatchScale {
  /** Seconds from the start of the run, and the parts that caught between them. */
  readonly bands: readonly { from: number; to: number; tint: Tint; parts: readonly string[] }[];
}

const scaleOf = remembered((events: readonly SimEvent[]): CatchScale => {
  const caught = events.flatMap((event) =>
    event.type === 'part_ignited' ? { part: event.part, seconds: secondsAt(event.tick) } : [],
  );
  if (caught.length === 0) return { bands: [] };
  const [first, last] = [caught[0].seconds, caught[caught.length - 1].seconds];
  const bandsWith = (span: number): number =>
    Math.floor(last / span) - Math.floor(first / span) + 1;
  const span =
    ROUND_SPANS.find((round) => bandsWith(round) <= TINTS.length) ??
    60 * Math.ceil((last - first) / 60 / (TINTS.length - 1));
  return {
    bands: TINTS.slice(0, bandsWith(span)).map((tint, i) => {
      const from = (Math.floor(first / span) + i) * span;
      const within = caught.filter(({ seconds }) => seconds >= from && seconds < from + span);
      return { from, to: from + span, tint, parts: within.map(({ part }) => part) };
    }),
  };
});

const NO_EVENTS: readonly SimEvent[] = [];

function isShown(editor: Editor): boolean {
  return overlayState(editor).state.overlay === 'caught';
}

/** Of the run up to the moment that is shown, or after Stop of the whole run. Null while the view is off. */
export function shownScale(editor: Editor): CatchScale | null {
  if (!isShown(editor)) return null;
  const { events, latest } = editor.play.state;
  return scaleOf(isEditing(editor) ? (latest?.events ?? NO_EVENTS) : events);
}

const tintsFor = remembered(({ bands }: CatchScale, parts: Project['parts']) => {
  const tints = new Map(parts.map(() => GHOSTED));
  for (const band of bands) for (const id of band.parts) tints.set(id, band.tint);
  return tints;
});

export function catchTints(editor: Editor): ReadonlyMap<string, Tint> | null {
  const scale = shownScale(editor);
  return scale && scale.bands.length > 0 ? tintsFor(scale, editor.project.parts) : null;
}

export const CATCH_COMMAND: Command = {
  id: 'overlay.caught',
  label: 'Colour by when it caught fire',
  caption: 'Caught',
  help: 'Shows how fire spread in the latest run, during Play or after it.',
  icon: Timer,
  checked: isShown,
  run: (editor) => overlayState(editor).setState({ overlay: isShown(editor) ? null : 'caught' }),
};
