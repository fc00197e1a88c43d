import type { ContactSound } from '../../../../shared/project/schema/contacts';
import { Random } from '../../../../shared/simulation';

export type SoundName = Exclude<ContactSound, 'none'> | 'blast' | 'gunshot' | 'creak' | 'fire';

export const SAMPLE_RATE = 32_000;

/** A fading tone: its hertz, its loudness, and the seconds in which that falls to a third. */
type Mode = readonly [hertz: number, level: number, decay: number];

interface Recipe {
  readonly seconds: number;
  readonly modes?: readonly Mode[];
  /** Low-passed noise, whose hertz is the cut-off. */
  readonly noise?: Mode;
  /** Strikes after the first, each second. They grow fainter unless it swells. */
  readonly strikes?: number;
  /** From 0 for strikes in step, as when a board sticks and slips, to 1 for random ones. */
  readonly scatter?: number;
  /** A steady noise beneath: its hertz and its loudness. */
  readonly roar?: readonly [number, number];
  /** It fades in and out, so that one can follow another without a seam. */
  readonly swells?: boolean;
}

// prettier-ignore
const RECIPES: Record<SoundName, Recipe> = {
  knock: { seconds: 0.3, modes: [[190, 1, 0.045], [410, 0.7, 0.03], [870, 0.4, 0.015]], noise: [2500, 0.8, 0.008] },
  clang: { seconds: 1.4, modes: [[520, 1, 0.3], [1435, 0.7, 0.22], [2810, 0.5, 0.12], [4640, 0.3, 0.06]], noise: [7000, 0.6, 0.005] },
  thud: { seconds: 0.35, modes: [[70, 1, 0.06], [115, 0.5, 0.04]], noise: [350, 1.5, 0.04] },
  crunch: { seconds: 0.45, modes: [[120, 0.5, 0.03]], noise: [2200, 1, 0.012], strikes: 45, scatter: 1 },
  tinkle: { seconds: 0.7, modes: [[3300, 1, 0.05], [5150, 0.7, 0.04], [7900, 0.5, 0.02]], noise: [9000, 0.7, 0.006], strikes: 22, scatter: 1 },
  squish: { seconds: 0.3, modes: [[150, 0.5, 0.03], [330, 0.4, 0.015]], noise: [900, 1.4, 0.025], strikes: 25, scatter: 0.7 },
  blast: { seconds: 2.5, modes: [[42, 0.8, 0.35], [67, 0.5, 0.2]], noise: [450, 4, 0.45] },
  gunshot: { seconds: 0.5, modes: [[130, 0.5, 0.03]], noise: [3000, 2, 0.05] },
  creak: { seconds: 0.9, modes: [[310, 1, 0.012], [680, 0.7, 0.008], [1240, 0.4, 0.005]], strikes: 42, scatter: 0.12, swells: true },
  fire: { seconds: 1, noise: [5000, 1, 0.003], strikes: 18, scatter: 1, roar: [260, 1.2], swells: true },
};

export const SOUND_NAMES = Object.keys(RECIPES) as SoundName[];

/** After this many decay times a sound is too faint to add. */
const AUDIBLE_DECAYS = 7;
const FADE_SECONDS = 0.03;

function endOf(samples: Float32Array, start: number, decay: number): number {
  return Math.min(samples.length, start + AUDIBLE_DECAYS * decay * SAMPLE_RATE);
}

/** A fading sine is a point that spirals inward, so no sample needs a sine of its own. */
function addTone(samples: Float32Array, start: number, [hertz, level, decay]: Mode): void {
  const kept = Math.exp(-1 / (decay * SAMPLE_RATE));
  const cos = kept * Math.cos((2 * Math.PI * hertz) / SAMPLE_RATE);
  const sin = kept * Math.sin((2 * Math.PI * hertz) / SAMPLE_RATE);
  const end = endOf(samples, start, decay);
  for (let i = start, x = level, y = 0; i < end; i++) {
    samples[i] += y;
    const next = x * cos - y * sin;
    y = x * sin + y * cos;
    x = next;
  }
}

function addNoise(
  samples: Float32Array,
  start: number,
  [hertz, level, decay]: Mode,
  random: Random,
): void {
  const kept = Math.exp(-1 / (decay * SAMPLE_RATE));
  const follow = 1 - Math.exp((-2 * Math.PI * hertz) / SAMPLE_RATE);
  const end = endOf(samples, start, decay);
  for (let i = start, loudness = level, value = 0; i < end; i++, loudness *= kept) {
    value += follow * (random.between(-1, 1) - value);
    samples[i] += loudness * value;
  }
}

/** One channel at SAMPLE_RATE, with a peak of 1. Each take of a sound differs a little. */
export function synthesise(name: SoundName, take: number): Float32Array<ArrayBuffer> {
  const { seconds, modes = [], noise, strikes = 0, scatter = 0, roar, swells } = RECIPES[name];
  const random = new Random(take, name);
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  for (let at = 0; at < seconds; at += (1 + scatter * random.between(-0.95, 0.95)) / strikes) {
    const start = Math.floor(at * SAMPLE_RATE);
    const force =
      (swells ? 1 : (1 - at / seconds) ** 3) * (at > 0 ? 1 - scatter * random.next() : 1);
    const tuning = 1 + (0.04 + 0.2 * scatter) * random.between(-1, 1);
    for (const [hertz, level, decay] of modes) {
      addTone(samples, start, [hertz * tuning, level * force, decay]);
    }
    if (noise) addNoise(samples, start, [noise[0], noise[1] * force, noise[2]], random);
  }
  if (roar) addNoise(samples, 0, [...roar, Infinity], random);
  let peak = 0;
  for (let i = 0; i < samples.length; i++) {
    const left = seconds - i / SAMPLE_RATE;
    samples[i] *= swells ? Math.sin((Math.PI * left) / seconds) : Math.min(1, left / FADE_SECONDS);
    peak = Math.max(peak, Math.abs(samples[i]));
  }
  for (let i = 0; i < samples.length; i++) samples[i] /= peak;
  return samples;
}
