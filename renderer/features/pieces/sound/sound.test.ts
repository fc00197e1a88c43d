import { beforeAll, describe, expect, it } from 'vitest';
import { fromEuler } from '../../../../shared/geometry/quat';
import { loadPhysics } from '../../../../shared/simulation';
import { advance, box, start } from '../../../../shared/simulation/testing/runs';
import { buildingOf } from '../../../../shared/testing/projects';
import { cuesBetween } from './cues';
import { Mixer, MOST_VOICES, type Cue } from './mixer';
import { SAMPLE_RATE, SOUND_NAMES, synthesise } from './synthesis';

beforeAll(loadPhysics);

describe('synthesis', () => {
  it.each(SOUND_NAMES)('makes a %s that peaks at 1 and ends without a click', (name) => {
    const samples = synthesise(name, 0);
    expect(samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0)).toBeCloseTo(1);
    expect(Math.abs(samples[samples.length - 1])).toBeLessThan(0.01);
  });

  it('pitches a thud below a knock, a knock below a clang, and glass highest', () => {
    const crossings = (['thud', 'knock', 'clang', 'tinkle'] as const).map(
      (name) =>
        synthesise(name, 0)
          .subarray(0, SAMPLE_RATE / 10)
          .filter((value, i, all) => value * all[i - 1] < 0).length,
    );
    expect(crossings).toEqual(crossings.toSorted((a, b) => a - b));
  });
});

/** Stands in for Web Audio, and keeps what is sounding and where. */
function standIn() {
  const sounding = new Set<object>();
  const places: { positionX: { value: number } }[] = [];
  const parameter = () => ({ value: 0 });
  const node = () => ({
    connect: (next: object) => next,
    disconnect: () => undefined,
    gain: parameter(),
  });
  const context = {
    currentTime: 0,
    destination: node(),
    createGain: node,
    createDynamicsCompressor: node,
    createBuffer: () => ({ duration: 1, copyToChannel: () => undefined }),
    createPanner() {
      const panner = {
        ...node(),
        positionX: parameter(),
        positionY: parameter(),
        positionZ: parameter(),
      };
      places.push(panner);
      return panner;
    },
    createBufferSource() {
      const source: object = {
        ...node(),
        playbackRate: parameter(),
        start: () => sounding.add(source),
        stop: () => sounding.delete(source),
      };
      return source;
    },
  };
  return { mixer: new Mixer(context as unknown as BaseAudioContext), sounding, places };
}

describe('the mixer', () => {
  const knock = (volume: number): Cue => ({
    sound: 'knock',
    position: [3, 0, 0],
    volume,
    pitch: 1,
  });

  it('keeps to its cap, at which only a louder sound gets in', () => {
    const { mixer, sounding, places } = standIn();
    for (let i = 0; i < 100; i++) mixer.play(knock(0.5));
    expect(places).toHaveLength(MOST_VOICES);
    mixer.play(knock(1));
    expect([places.length, sounding.size]).toEqual([MOST_VOICES + 1, MOST_VOICES]);
    mixer.silence();
    expect(sounding.size).toBe(0);
  });

  it('moves a sound from right to left when the camera turns round', () => {
    const { mixer, places } = standIn();
    for (const yaw of [0, 180]) {
      mixer.listenFrom({ position: [0, 0, 0], rotation: fromEuler([0, yaw, 0]) });
      mixer.play(knock(1));
    }
    expect(places.map(({ positionX }) => Math.round(positionX.value))).toEqual([3, -3]);
  });
});

describe('cues', () => {
  function heard(parts: object[], actions: object[] = [], joints: object[] = []): string[] {
    const project = buildingOf({ parts }, { joints });
    const run = start(project, actions);
    const setting = {
      project,
      partIds: run.info.partIds,
      positionOf: (id: string) => project.parts.get(id)?.position,
    };
    const frames = Array.from({ length: 30 }, (_, i) => advance(run, i && 3).takeFrame());
    run.dispose();
    return frames
      .slice(1)
      .flatMap((frame, i) => cuesBetween(frames[i], frame, setting).map(({ sound }) => sound));
  }
  const cube = (y: number, fields: object = {}) =>
    box('cube', [0, y, 0], [0.4, 0.4, 0.4], { mass: 18, ...fields });

  it('sound a landing once, and nothing for what lies still', () => {
    expect(heard([cube(0.7)])).toEqual(['knock']);
    expect(heard([cube(0.2)])).toEqual([]);
  });

  it('sound a blast, a fire, and a rope near its limit', () => {
    expect(heard([], [{ at: 0, type: 'dynamite', position: [0, 1, 0] }])).toContain('blast');
    expect(
      heard(
        [cube(0.2, { material: 'paper' })],
        [{ at: 0, type: 'ignite', position: [0.2, 0.2, 0] }],
      ),
    ).toContain('fire');
    const rope = (forceThreshold: number) => [
      { id: 'j', type: 'distance', a: 'cube', anchorB: [0, 4, 0], forceThreshold },
    ];
    expect(heard([cube(3)], [], rope(200))).toEqual(['creak']);
    expect(heard([cube(3)], [], rope(2000))).toEqual([]);
  });
});
