import { Recording, type Moment } from '../../shared/playtest/recording';
import { stage } from '../viewport/stage';
import { usePlay, type PlayState, type RunRecord } from './playStore';

let recording = new Recording();

export function currentRecording(): Recording {
  return recording;
}

export function discardRecording(): void {
  recording = new Recording();
}

/** Puts the parts where they were at the tick, and gives the state that goes with them. */
function staged(tick: number, latest: RunRecord): Partial<PlayState> {
  const { info, frame: shown, events } = usePlay.getState();
  const { frame, mission } = recording.seek(shown?.tick ?? -1, tick);
  stage.applyPoses(info?.partIds ?? [], frame.parts);
  const count = latest.events.findLastIndex((event) => event.tick < frame.tick) + 1;
  // The same list while nothing has happened, so that panels do not render again.
  return {
    frame,
    mission,
    events: count === events.length ? events : latest.events.slice(0, count),
  };
}

/** Shows the recorded frame at or before the tick. */
export function showTick(tick: number): void {
  const { frame, latest } = usePlay.getState();
  if (!frame || !latest || recording.tickNear(tick) === frame.tick) return;
  usePlay.setState(staged(tick, latest));
}

/** Adds the worker's newest moments to the recording, and shows the last of them if asked to. */
export function record(moments: readonly Moment[], show: boolean): void {
  const { latest: before, project } = usePlay.getState();
  if (!project) return;
  for (const moment of moments) recording.add(moment);
  const { frame, mission } = moments[moments.length - 1];
  const news = moments.flatMap((moment) => moment.frame.events);
  const earlier = before?.events ?? [];
  const events = news.length > 0 ? earlier.concat(news) : earlier;
  const latest = { project, ticks: frame.tick, buildings: frame.buildings, mission, events };
  usePlay.setState({ latest, ...(show && staged(frame.tick, latest)) });
}
