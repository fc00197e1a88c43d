type Encoding = 'UTF-8' | 'UTF-16LE' | 'UTF-16BE';

const SNIFFED_BYTES = 512;

/** Decodes UTF-8 or UTF-16 and drops any byte-order mark. Throws rather than guess at a bad byte. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = detectEncoding(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const lines = textBeforeFault(bytes, encoding).split(/\r\n|\r|\n/);
    const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    throw new Error(`${place} is not ${encoding} text. Save the file as UTF-8`, { cause });
  }
}

/** Encodes text as `model` is encoded, byte-order mark and all, or as UTF-8 if that is not text. */
export function encodeLike(model: Uint8Array, text: string): Buffer {
  const encoding = isUtf32(model) ? 'UTF-8' : detectEncoding(model);
  const hasMark = !isUtf32(model) && /^(efbbbf|fffe|feff)/.test(firstBytes(model));
  const bytes = Buffer.from(
    hasMark ? `\uFEFF${text}` : text,
    encoding === 'UTF-8' ? 'utf8' : 'utf16le',
  );
  return encoding === 'UTF-16BE' ? bytes.swap16() : bytes;
}

function firstBytes(bytes: Uint8Array): string {
  return Buffer.from(bytes.subarray(0, 4)).toString('hex');
}

function isUtf32(bytes: Uint8Array): boolean {
  return /^(fffe0000|0000feff|(?!00)..000000|000000(?!00)..)$/.test(firstBytes(bytes));
}

function detectEncoding(bytes: Uint8Array): Encoding {
  const start = firstBytes(bytes);
  if (isUtf32(bytes)) {
    throw new Error('it is UTF-32, or not text at all. Save the file as UTF-8');
  }
  if (start.startsWith('fffe')) return 'UTF-16LE';
  if (start.startsWith('feff')) return 'UTF-16BE';

  // Our formats begin with ASCII, which UTF-16 pairs with zeros, all on the same side.
  const zeros = [0, 0];
  bytes.subarray(0, SNIFFED_BYTES).forEach((byte, index) => {
    if (byte === 0) zeros[index % 2]++;
  });
  const [even, odd] = zeros;
  if (bytes[1] === 0 && odd > even) return 'UTF-16LE';
  if (bytes[0] === 0 && even > odd) return 'UTF-16BE';
  return 'UTF-8';
}

/** Finds the longest start of the file that decodes, by bisection. */
function textBeforeFault(bytes: Uint8Array, encoding: Encoding): string {
  let text = '';
  let good = 0;
  let bad = bytes.length + 1;
  while (bad - good > 1) {
    const length = Math.floor((good + bad) / 2);
    try {
      const decoder = new TextDecoder(encoding, { fatal: true });
      text = decoder.decode(bytes.subarray(0, length), { stream: true });
      good = length;
    } catch {
      bad = length;
    }
  }
  return text;
}
