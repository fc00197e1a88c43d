/** What fire adds to a run's events. `marker` is a marker's id. */
export type FireEventDetail =
  | { type: 'guard_saw_fire'; marker: string }
  | { type: 'suffocation_started'; marker: string }
  | { type: 'suffocation_ended'; marker: string }
  | { type: 'contents_spilled'; part: string; liquid: 'water' | 'oil'; litres: number };
