import { toLocal, type Pose } from '../../../../shared/geometry/pose';
import { IDENTITY } from '../../../../shared/geometry/quat';
import { length, ZERO, type Vec3 } from '../../../../shared/geometry/vec3';
import { SAMPLE_RATE, synthesise, type SoundName } from './synthesis';

export interface Cue {
  readonly sound: SoundName;
  readonly position: Vec3;
  readonly volume: number;
  /** Times its natural pitch. */
  readonly pitch: number;
}

export const MOST_VOICES = 24;
const TAKES = 3;
/** Metres within which a sound is at its full volume. */
const FULL_VOLUME_RANGE = 8;
const MASTER_VOLUME = 0.6;

interface Voice {
  readonly source: AudioBufferSourceNode;
  readonly output: AudioNode;
  /** Its volume at the listener when it began. */
  readonly loudness: number;
  /** Seconds, on the audio context's clock. */
  readonly began: number;
  readonly seconds: number;
}

/** Plays cues where they happen. At its cap, a new sound replaces the faintest or is dropped. */
export class Mixer {
  private readonly voices = new Set<Voice>();
  private readonly buffers = new Map<string, AudioBuffer>();
  private readonly master: GainNode;
  private ear: Pose = { position: ZERO, rotation: IDENTITY };
  private played = 0;

  constructor(private readonly context: BaseAudioContext) {
    this.master = context.createGain();
    this.master.gain.value = MASTER_VOLUME;
    this.master.connect(context.createDynamicsCompressor()).connect(context.destination);
  }

  listenFrom(ear: Pose): void {
    this.ear = ear;
  }

  play({ sound, position, volume, pitch }: Cue): void {
    const { context } = this;
    // Sounds are short, so each is placed once about a listener who stays at the origin.
    const heardAt = toLocal(this.ear, position);
    const loudness = volume * Math.min(1, FULL_VOLUME_RANGE / length(heardAt));
    if (!(loudness > 0) || !this.makeRoom(loudness)) return;
    const source = context.createBufferSource();
    const buffer = this.bufferOf(sound, this.played++ % TAKES);
    source.buffer = buffer;
    source.playbackRate.value = pitch;
    const gain = context.createGain();
    gain.gain.value = volume;
    const panner = context.createPanner();
    panner.refDistance = FULL_VOLUME_RANGE;
    [panner.positionX.value, panner.positionY.value, panner.positionZ.value] = heardAt;
    source.connect(gain).connect(panner).connect(this.master);
    const voice = {
      source,
      output: panner,
      loudness,
      began: context.currentTime,
      seconds: buffer.duration / pitch,
    };
    source.onended = () => this.end(voice);
    this.voices.add(voice);
    source.start();
  }

  silence(): void {
    for (const voice of this.voices) this.end(voice);
  }

  private makeRoom(loudness: number): boolean {
    if (this.voices.size < MOST_VOICES) return true;
    const now = this.context.currentTime;
    const left = (voice: Voice): number =>
      voice.loudness * (1 - (now - voice.began) / voice.seconds);
    const faintest = [...this.voices].reduce((a, b) => (left(b) < left(a) ? b : a));
    if (left(faintest) >= loudness) return false;
    this.end(faintest);
    return true;
  }

  private end(voice: Voice): void {
    if (!this.voices.delete(voice)) return;
    voice.source.stop();
    voice.output.disconnect();
  }

  private bufferOf(sound: SoundName, take: number): AudioBuffer {
    const key = `${sound} ${take}`;
    let buffer = this.buffers.get(key);
    if (!buffer) {
      const samples = synthesise(sound, take);
      buffer = this.context.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.copyToChannel(samples, 0);
      this.buffers.set(key, buffer);
    }
    return buffer;
  }
}
