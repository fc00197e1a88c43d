import { LIMITS } from '../schema/limits';

const [QUOTE, BACKSLASH, SLASH, STAR, COLON, LF, CR, OPEN_LIST, CLOSE_LIST, OPEN_MAP, CLOSE_MAP] = [
  ...'"\\/*:\n\r[]{}',
].map((character) => character.charCodeAt(0));

export interface Survey {
  /** More than the parsed value has means that a key was repeated. */
  readonly keyCount: number;
  /** The offset of the first bracket past the nesting limit. */
  readonly tooDeepAt: number | null;
}

/** The offset of `closer`, or of the end of the line. */
function endWithinLine(text: string, from: number, closer: number | null): number {
  for (let i = from; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code > BACKSLASH) continue;
    if (code === closer || code === LF || code === CR) return i;
    if (closer !== null && code === BACKSLASH) i++;
  }
  return text.length;
}

/** A quick pass for the two things that JSON.parse does not tell. It takes any text. */
export function survey(text: string): Survey {
  let keyCount = 0;
  let depth = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < QUOTE || (code > SLASH && code < COLON)) continue;
    if (code === QUOTE) {
      i = endWithinLine(text, i + 1, QUOTE);
    } else if (code === COLON) {
      keyCount++;
    } else if (code === OPEN_LIST || code === OPEN_MAP) {
      if (++depth > LIMITS.nestingDepth) return { keyCount, tooDeepAt: i };
    } else if (code === CLOSE_LIST || code === CLOSE_MAP) {
      depth--;
    } else if (code === SLASH && text.charCodeAt(i + 1) === SLASH) {
      i = endWithinLine(text, i, null);
    } else if (code === SLASH && text.charCodeAt(i + 1) === STAR) {
      const end = text.indexOf('*/', i + 2);
      i = end < 0 ? text.length : end + 1;
    }
  }
  return { keyCount, tooDeepAt: null };
}
