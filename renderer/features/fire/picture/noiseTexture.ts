import { Data3DTexture, LinearFilter, RepeatWrapping } from 'three';
import { mixBits } from '../../../../shared/simulation';

const EDGE = 32;
/** Texels to either side that each is averaged with. */
const BLUR = 1;
/** The bytes in one standard deviation. */
const CONTRAST = 52;

/** Smooth, tiling, with mean 0 and deviation 1. */
function smoothNoise(seed: number): Float32Array {
  let values = Float32Array.from(
    { length: EDGE ** 3 },
    (_, i) => mixBits(mixBits(seed) + i) / 2 ** 32 - 0.5,
  );
  for (const stride of [1, EDGE, EDGE * EDGE, 1, EDGE, EDGE * EDGE]) {
    const before = values;
    values = before.map((_, i) => {
      let sum = 0;
      for (let by = -BLUR; by <= BLUR; by++) sum += before[stepped(i, stride, by)];
      return sum;
    });
  }
  const deviation = Math.sqrt(
    values.reduce((sum, value) => sum + value * value, 0) / values.length,
  );
  return values.map((value) => value / deviation);
}

function stepped(index: number, stride: number, by: number): number {
  const along = Math.floor(index / stride) % EDGE;
  return index + (((along + by + EDGE) % EDGE) - along) * stride;
}

/** Red, green and blue are unrelated noises. Alpha is how much a billow of the red one faces up. */
export function createNoiseTexture(): Data3DTexture {
  const noises = [1, 2, 3].map(smoothNoise);
  const bytes = new Uint8ClampedArray(EDGE ** 3 * 4);
  for (let i = 0; i < EDGE ** 3; i++) {
    noises.forEach((noise, channel) => (bytes[i * 4 + channel] = 128 + CONTRAST * noise[i]));
    bytes[i * 4 + 3] =
      128 + CONTRAST * (noises[0][stepped(i, EDGE, -1)] - noises[0][stepped(i, EDGE, 1)]);
  }
  const texture = new Data3DTexture(new Uint8Array(bytes.buffer), EDGE, EDGE, EDGE);
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.wrapS = texture.wrapT = texture.wrapR = RepeatWrapping;
  texture.needsUpdate = true;
  return texture;
}
