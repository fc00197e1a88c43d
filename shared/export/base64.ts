// Both Node and the window have it, though it is no part of the language.
declare function btoa(bytes: string): string;

/** Few enough to pass as arguments. */
const CHUNK_BYTES = 8192;

export function toBase64(bytes: Uint8Array): string {
  const pieces: string[] = [];
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    pieces.push(String.fromCharCode(...bytes.subarray(start, start + CHUNK_BYTES)));
  }
  return btoa(pieces.join(''));
}
