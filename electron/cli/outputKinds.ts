import { readFileSync, statSync } from 'node:fs';
import { parseTres } from '../../shared/export/tres/parseTres';
import { classNameOf } from '../../shared/export/tres/resourceClasses';
import { LIMITS } from '../../shared/project/schema/limits';
import { decodeText } from '../storage/decodeText';

/** A kind of file that a command writes. */
export interface OutputKind {
  /** To follow "is not". */
  readonly noun: string;
  /** Whether a file with this name and text is of the kind, or what is left of one. */
  matches(name: string, text: string): boolean;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export const MISSION: OutputKind = {
  noun: 'a mission',
  matches: (name, text) =>
    /"format"\s*:\s*"matchwood-mission"/.test(text) ||
    name.endsWith('.mission.json') ||
    (name.endsWith('.json') && !isJson(text) && !text.includes('"')),
};

export const GEOMETRY: OutputKind = {
  noun: 'geometry that Matchwood exported',
  matches: (name, text) =>
    (/"generator"\s*:\s*"glTF-Transform/.test(text) && text.includes('"debris_shapes')) ||
    (/\.gl(tf|b)$/.test(name) && !text.includes('"asset"')),
};

export const JUNIT: OutputKind = {
  noun: 'a JUnit report',
  matches: (name, text) =>
    /^\s*(<\?xml[^>]*>\s*)?<testsuites?\b/.test(text) ||
    (name.endsWith('.xml') && !text.includes('<')),
};

export const SWEEP_TABLE: OutputKind = {
  noun: "a sweep's table",
  matches: (name, text) =>
    /^.*[,;]"?passed"?[,;]"?runs\b/.test(text) || (name.endsWith('.csv') && !/[,;\t]/.test(text)),
};

export const REVIEW: OutputKind = {
  noun: 'a review page',
  matches: (name, text) =>
    text.includes('content="Matchwood review"') || (name.endsWith('.html') && !text.includes('<')),
};

export function resourceOfClass(className: string): OutputKind {
  return {
    noun: `a ${className}`,
    matches(_, text) {
      try {
        return classNameOf(parseTres(text)) === className;
      } catch {
        return false;
      }
    },
  };
}

/** Binary is read a byte to a letter, which keeps any text in it. */
function textOf(path: string): string {
  const bytes = readFileSync(path);
  try {
    return decodeText(bytes);
  } catch {
    return bytes.toString('latin1', 0, LIMITS.fileBytes);
  }
}

/** Throws if writing to `out` would replace a file of another kind. An empty file is of any. */
export function protectOtherKinds(option: string, out: string, kind: OutputKind): void {
  if (!statSync(out, { throwIfNoEntry: false })?.size) return;
  const text = textOf(out);
  if (text.trim() === '' || kind.matches(out.toLowerCase(), text)) return;
  throw new Error(
    `${option} ${out} would overwrite a file that is not ${kind.noun}; name another file, or delete that one first`,
  );
}
