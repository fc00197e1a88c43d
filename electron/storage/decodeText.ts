import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** Decodes UTF-8, or UTF-16 with a byte-order mark. A bad byte is an error, never a guess. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    // A lenient decoder puts U+FFFD at each bad byte, which gives the place.
    const [before] = new TextDecoder(encoding).decode(bytes).split('\uFFFD', 1);
    const lines = before.split(/\r\n|\r|\n/);
    const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    const name = encoding.toUpperCase();
    throw new Error(`${place} is not ${name} text. Save the file as UTF-8`, { cause });
  }
}

/** Encodes text with the byte-order mark that `model` has, or else as plain UTF-8. */
export function encodeLike(model: Uint8Array, text: string): Buffer {
  const encoding = getBOMEncoding(model);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
