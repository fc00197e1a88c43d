import type { Readings } from '../../shared/simulation';

/** A run's physics readings as float64, in the order that probes/replay.gd reads them. */
export function packReadings(recording: readonly Readings[]): Uint8Array {
  const ticks = recording.map(({ moves, impacts, restingLoads, jointLoads }) => [
    moves.length,
    ...moves.flatMap(({ part, position, rotation, motion: { centre, velocity, spin } }) =>
      [part, position, rotation, centre, velocity, spin].flat(),
    ),
    impacts.length,
    ...impacts.flatMap(({ striker, struck, point, normal, impulse, speedBefore, speedAfter }) =>
      [striker, struck ?? -1, point, normal, impulse, speedBefore, speedAfter].flat(),
    ),
    restingLoads?.length ?? -1,
    ...(restingLoads ?? []).flatMap(({ part, by, point, force }) => [part, by, ...point, ...force]),
    jointLoads.length,
    ...jointLoads.flatMap(({ joint, force, torque }) => [joint, force, torque]),
  ]);
  return new Uint8Array(Float64Array.from(ticks.flat()).buffer);
}
