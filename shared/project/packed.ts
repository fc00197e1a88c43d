import { toBase64 } from '@exodus/bytes/base64.js';

/** An array's bytes in Base64. Godot reads them exactly, and far faster than a list of numbers. */
export function packed({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  return toBase64(new Uint8Array(buffer, byteOffset, byteLength));
}
