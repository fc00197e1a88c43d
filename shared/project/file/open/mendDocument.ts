import { isPlainObject } from '../../equality';
import type { JsonPath, Problem } from '../../problem';
import type { Repair } from '../../schema';
import { describePath } from '../describeProblem';
import { formatValue } from '../formatDocument';

type Container = Record<string | number, unknown>;

/** What takes the place of a bad coordinate, so that a part stays in the level with its links. */
const STAND_INS = new Map([
  ['position', 0],
  ['size', 1],
]);
/** Without these, a link or a joint would mean something else. */
const ESSENTIAL_FIELDS = ['b'];

function valueAt(document: unknown, path: JsonPath): unknown {
  return path.reduce<unknown>(
    (value, step) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, step)
        ? (value as Container)[step]
        : undefined,
    document,
  );
}

export function originalText(value: unknown): string | undefined {
  return value === undefined ? undefined : formatValue(value, undefined, '');
}

/** A bad number spoils its whole vector or range, so the fault is put down to that. */
function faultyField(document: unknown, path: JsonPath): JsonPath {
  let end = path.length;
  const isComponent = (): boolean => {
    const list = valueAt(document, path.slice(0, end - 1));
    const hasRecords = Array.isArray(list) && list.some(isPlainObject);
    return typeof path[end - 1] === 'number' && !hasRecords;
  };
  while (isComponent()) end--;
  return path.slice(0, end);
}

/** Takes out of a parsed project file whatever breaks the schema, and notes each thing that it took. */
export class Mender {
  readonly repairs: Repair[] = [];
  /** Each record as the file had it, since one that loses a field may later have to go whole. */
  private readonly untouched = new Map<object, { text?: string; repairs: Repair[] }>();
  private readonly firstIndexes = new Map<unknown, number>();

  constructor(private readonly document: unknown) {}

  /** One round, which changes the document. False if nothing could be done. */
  mend(problems: readonly Problem[]): boolean {
    const done = new Set<string>();
    const leaving = new Map<unknown[], Set<number>>();
    for (const { path: exact = [], message } of problems) {
      const path = faultyField(this.document, exact);
      const [holder, step] = [valueAt(this.document, path.slice(0, -1)), path.at(-1)];
      if (step === undefined || done.has(describePath(path))) continue;
      done.add(describePath(path));
      const isField = typeof step === 'string' && isPlainObject(holder);
      if (isField && this.mendField(holder, step, exact, message)) continue;

      const depth = path.findLastIndex((key) => typeof key === 'number');
      const list = valueAt(this.document, path.slice(0, depth));
      if (depth < 0 || !Array.isArray(list)) return false;
      const indexes = leaving.get(list) ?? new Set();
      if (!indexes.has(path[depth] as number))
        this.noteRemoval(path.slice(0, depth + 1), exact, message);
      leaving.set(list, indexes.add(path[depth] as number));
    }
    for (const [list, indexes] of leaving) {
      const kept = list.filter((item, index) => {
        if (!this.firstIndexes.has(item)) this.firstIndexes.set(item, index);
        return !indexes.has(index);
      });
      kept.forEach((item, index) => (list[index] = item));
      list.length = kept.length;
    }
    return done.size > 0;
  }

  private mendField(holder: Container, name: string, exact: JsonPath, cause: string): boolean {
    const value = Object.hasOwn(holder, name) ? holder[name] : undefined;
    const isPart = exact[0] === 'buildings' && exact[2] === 'parts';
    const standIn = isPart && exact[4] === name ? STAND_INS.get(name) : undefined;
    if (standIn === undefined && (value === undefined || ESSENTIAL_FIELDS.includes(name)))
      return false;

    const earlier = this.untouched.get(holder) ?? { text: originalText(holder), repairs: [] };
    this.untouched.set(holder, earlier);
    let remedy = 'It is left at its default';
    if (standIn === undefined) {
      Reflect.deleteProperty(holder, name);
    } else {
      const isSound = (item: unknown, axis: number): boolean =>
        typeof item === 'number' && axis !== exact[5];
      const given: unknown[] = Array.isArray(value) ? value : [];
      holder[name] = [0, 1, 2].map((axis) => (isSound(given[axis], axis) ? given[axis] : standIn));
      remedy = `It is now ${originalText(holder[name])}`;
    }
    const part = isPart ? valueAt(this.document, [...exact.slice(0, 4), 'id']) : undefined;
    const repair = {
      place: this.placeOf(exact),
      cause,
      remedy,
      original: originalText(value),
      ...(typeof part === 'string' && part !== '' && { part }),
    };
    earlier.repairs.push(repair);
    this.repairs.push(repair);
    return true;
  }

  /** One repair for the whole record replaces those of its fields. */
  private noteRemoval(path: JsonPath, exact: JsonPath, cause: string): void {
    const item = valueAt(this.document, path);
    const earlier = isPlainObject(item) ? this.untouched.get(item) : undefined;
    const removal = {
      remedy: `${this.placeOf(path)} is left out`,
      original: earlier?.text ?? originalText(item),
      part: undefined,
    };
    if (earlier) for (const repair of earlier.repairs) Object.assign(repair, removal);
    else this.repairs.push({ place: this.placeOf(exact), cause, ...removal });
  }

  /** As the file has it, though records before it may have been taken out. */
  private placeOf(path: JsonPath): string {
    return describePath(
      path.map((step, depth) => {
        const item =
          typeof step === 'number' ? valueAt(this.document, path.slice(0, depth + 1)) : null;
        return (isPlainObject(item) ? this.firstIndexes.get(item) : undefined) ?? step;
      }),
    );
  }
}
