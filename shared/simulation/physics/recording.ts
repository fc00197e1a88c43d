import type { Physics, Readings } from './port';

/** Physics that also adds each step's readings to `recording`. */
export function recordingPhysics(physics: Physics, recording: Readings[]): Physics {
  return {
    step: (changes) => {
      const readings = physics.step(changes);
      recording.push(readings);
      return readings;
    },
    dispose: () => physics.dispose(),
  };
}

/** Gives recorded readings back with no engine, so that the rules can be run and compared alone. */
export function replayingPhysics(recording: readonly Readings[]): Physics {
  let next = 0;
  return {
    step: () => {
      if (next === recording.length) throw new Error(`The recording ends after ${next} ticks.`);
      return recording[next++];
    },
    dispose: () => undefined,
  };
}
