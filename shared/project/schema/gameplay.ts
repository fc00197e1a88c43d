import { z } from 'zod';
import { amount, described, positiveAmount, record } from './fields';

const share = z.number().min(0).max(1);

function number(
  schema: z.ZodNumber,
  fallback: number,
  [title, unit, step]: readonly [title: string, unit: string, step: number],
  description: string,
): z.ZodDefault<z.ZodNumber> {
  return described(schema.default(fallback), { title, description, step, ...(unit && { unit }) });
}

/** Every number of the rules that is not a building's, a part's or a material's own. */
// prettier-ignore
export const gameplaySchema = record({
  stickDamage: number(amount, 300, ['Stick damage', 'hp', 10],
    'What one stick of dynamite deals at its centre.'),
  stickRadius: number(z.number().min(0.01).max(100), 2.5, ['Stick radius', 'm', 0.1],
    "The distance at which one stick's damage has fallen to nothing."),
  samePlaceDistance: number(amount, 0.25, ['Same place', 'm', 0.05],
    'Charges this close that go off in one tick are one charge.'),
  coveredShare: number(share, 0.25, ['Damage behind cover', '×', 0.05],
    "The share of a blast's damage that reaches a covered part."),
  blastImpulse: number(amount, 1.2, ['Blast push', 'N·s/m²', 0.1],
    'The push on a loose thing, for each point of damage.'),
  blastThrowSpeed: number(z.number().min(0).max(30), 15, ['Fastest blast throw', 'm/s', 1],
    'The most speed that one blast gives to a light thing.'),
  shotDamage: number(amount, 10, ['Shot damage', 'hp', 1],
    'What one bullet deals.'),
  pelletDamage: number(amount, 5, ['Pellet damage', 'hp', 1],
    "What each of a shotgun's pellets deals."),
  shotImpulse: number(amount, 0.4, ['Shot push', 'N·s', 0.1],
    'The push of a bullet or a pellet, for each point of damage.'),
  shotThrowSpeed: number(z.number().min(0).max(30), 5, ['Fastest shot throw', 'm/s', 1],
    'The most speed that one bullet gives to a light thing.'),

  structuralStrength: number(positiveAmount, 2, ['STRUCTURAL strength', 'MPa', 0.1],
    'What a STRUCTURAL link between sound wooden parts bears in tension or shear.'),
  surfaceStrength: number(positiveAmount, 0.1, ['SURFACE strength', 'MPa', 0.01],
    'What a SURFACE link between sound wooden parts bears in tension or shear.'),
  weakStrength: number(positiveAmount, 0.1, ['WEAK strength', 'MPa', 0.01],
    'What a WEAK link between sound wooden parts bears in tension or shear.'),
  compressionFactor: number(positiveAmount, 4, ['Compression strength', '×', 0.5],
    'How many times as much a link bears in compression.'),
  safetyFactor: number(z.number().min(1).max(100), 2, ['Safety factor', '×', 0.1],
    'A sound link bears at least this many times its load as built.'),
  breakDelay: number(z.int().min(1).max(600), 6, ['Break delay', 'ticks', 1],
    'From the overload of a link to its breaking.'),

  harmlessSpeed: number(z.number().min(0.5).max(100), 2, ['Harmless speed', 'm/s', 0.5],
    'Things that meet no faster than this do each other no harm.'),
  joulesPerDamage: number(positiveAmount, 100, ['Energy for one hp', 'J', 10],
    'The energy of an impact that costs each side one point of health.'),
  impactDuration: number(z.number().min(0.01).max(10), 0.1, ['Impact duration', 's', 0.01],
    'An impact loads a building with its impulse divided by this.'),
  ploughingRatio: number(positiveAmount, 4, ['Ploughing weight', '×', 0.5],
    'Something this many times as heavy as a part that is not anchored ploughs on through it.'),
  structuralTearing: number(amount, 250, ['STRUCTURAL tearing', 'J', 10],
    'The energy of an impact that tears one STRUCTURAL link in something that is falling.'),
  surfaceTearing: number(amount, 60, ['SURFACE tearing', 'J', 10],
    'The energy of an impact that tears one SURFACE link in something that is falling.'),
  weakTearing: number(amount, 5, ['WEAK tearing', 'J', 1],
    'The energy of an impact that tears one WEAK link in something that is falling.'),

  footStrength: number(z.number().min(0).max(100), 4, ['Foot strength', '×', 0.5],
    'What the sound feet of a compromised building bear together at first, in times its weight.'),
  bracingArm: number(amount, 1, ['Bracing', 'm', 0.1],
    "A collapsing frame holds the weight above it on this lever, times the square of its centre of mass's height over its breadth."),
  weakeningRate: number(z.number().min(0.005).max(1), 0.025, ['Weakening', '×', 0.005],
    'The share of its strength that a compromised building loses in each tick that it stalls.'),
  undercutShare: number(share, 0.8, ['Undercut', '×', 0.05],
    "How far in from the damaged side a stalled building's ground floor is crushed, as a share of its depth."),
  propWeakening: number(amount, 8, ['Prop weakening', '×', 0.5],
    'How many times as fast as the legs the props on the damaged side weaken.'),
  stallSpeed: number(amount, 0.5, ['Stall speed', 'm/s', 0.1],
    'A collapse that is slower than this, and not gathering speed, has stalled.'),
  landingSpeed: number(positiveAmount, 0.75, ['Landing speed', 'm/s', 0.05],
    'A collapse has landed once something has taken this much off the speed at which it sinks.'),
  landingHeight: number(share, 0.7, ['Landing height', '×', 0.05],
    'A collapse cannot land until its centre of mass is below this share of its height as built.'),
  spentShare: number(share, 0.2, ['Spent share', '×', 0.05],
    'The share of their strength at which legs hand the weakening on, and hinges let go.'),
  longestCollapse: number(z.number().min(0.1).max(60), 8, ['Longest collapse', 's', 1],
    'From the compromise until every hinge lets go, at the latest.'),
  standingTravel: number(positiveAmount, 1, ['Standing travel', 'm', 0.1],
    'How far a part of a collapsing frame moves before it counts as loose.'),
  crushDepth: number(z.number().min(0.05).max(10), 0.6, ['Crush depth', 'm', 0.05],
    'How far a foot is crushed before it is destroyed.'),
  snapAngle: number(z.number().min(1).max(179), 40, ['Snap angle', '°', 5],
    'How far a link of a collapsing frame bends before it snaps.'),
  collapsedShare: number(z.number().min(0.01).max(1), 0.8, ['Collapsed share', '×', 0.05],
    "A building has collapsed once this share of its frame's and panels' mass no longer stands."),
});

export type Gameplay = z.output<typeof gameplaySchema>;

export const DEFAULT_GAMEPLAY: Gameplay = gameplaySchema.parse({});
