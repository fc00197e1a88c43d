import { z } from 'zod';
import { LIMITS } from './limits';
import { choice, described, HUGE, id, point, record, triple, windVelocity } from './fields';

const name = described(z.string().optional(), {
  title: 'Name',
  description: 'Shown in the editor. The game and the events use the id.',
});

/** Metres. */
export const SMALLEST_ZONE = 0.1;

export const windZoneSchema = record({
  id,
  name,
  position: described(point, {
    title: 'Position',
    description: 'Its centre, in the world.',
    unit: 'm',
    step: 0.25,
  }),
  size: described(
    triple(
      z
        .number()
        .min(SMALLEST_ZONE)
        .max(2 * LIMITS.coordinate),
    ),
    {
      title: 'Size',
      description: 'Its full extents along X, Y and Z.',
      unit: 'm',
      step: 0.25,
    },
  ),
  velocity: described(windVelocity.default([3, 0, 0]), {
    title: 'Velocity',
    description: 'Added to the global wind inside the zone. It blows under roofs too.',
    unit: 'm/s',
    step: 0.5,
  }),
});

export const MARKER_KINDS = ['player', 'guard'] as const;

export const markerSchema = record({
  id,
  name,
  kind: described(choice(MARKER_KINDS).default('guard'), {
    title: 'Kind',
    description:
      'Where the player starts, or a guard who watches for fire. Both can suffocate. A level has one player start.',
  }),
  position: described(point, {
    title: 'Position',
    description: 'Where the feet are. The eyes and mouth are 1.6 m above.',
    unit: 'm',
    step: 0.25,
  }),
  facing: described(z.number().min(-HUGE).max(HUGE).default(0), {
    title: 'Facing',
    description: 'The turn about Y, as in Godot: 0 looks north (−Z) and 90 looks west (−X).',
    unit: '°',
    step: 15,
  }),
  sightRange: described(z.number().min(0).max(200).default(20), {
    title: 'Sight range',
    description: 'How far they see in clear air.',
    unit: 'm',
    step: 1,
  }),
  fieldOfView: described(z.number().min(0).max(360).default(120), {
    title: 'Field of view',
    description: 'The whole angle, from left to right, in which a guard notices fire.',
    unit: '°',
    step: 10,
  }),
});

export type WindZone = z.output<typeof windZoneSchema>;
export type Marker = z.output<typeof markerSchema>;
