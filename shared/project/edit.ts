import type { Map as Table } from 'immutable';
import { sameValue } from './equality';
import type { Project, ProjectFields, Records, TableName } from './project';
import { noteChange } from './tableIndex';

/** One record before and after; undefined where it does not exist. */
export type RecordChange = {
  [Name in TableName]: {
    readonly table: Name;
    readonly key: string;
    readonly before: Records[Name] | undefined;
    readonly after: Records[Name] | undefined;
  };
}[TableName];

export interface FieldChange {
  readonly table: null;
  readonly key: keyof ProjectFields;
  readonly before: unknown;
  readonly after: unknown;
}

export type Change = RecordChange | FieldChange;

/** One named step of the undo history. */
export interface Edit {
  readonly label: string;
  readonly changes: readonly Change[];
}

function applyChange(project: Project, change: Change): Project {
  if (change.table === null) return { ...project, [change.key]: change.after };
  const table: Table<string, unknown> = project[change.table];
  const changed = change.after ? table.set(change.key, change.after) : table.delete(change.key);
  noteChange(table, changed, change.key);
  return { ...project, [change.table]: changed };
}

export function applyChanges(project: Project, changes: readonly Change[]): Project {
  return changes.reduce(applyChange, project);
}

export function invert(changes: readonly Change[]): Change[] {
  return changes
    .map((change) => ({ ...change, before: change.after, after: change.before }) as Change)
    .reverse();
}

/** Records what an operation does to a project. The project it starts from is never touched. */
export class Draft {
  private readonly recorded: Change[] = [];

  constructor(private current: Project) {}

  /** The project with the changes so far. */
  get project(): Project {
    return this.current;
  }

  get changes(): readonly Change[] {
    return this.recorded;
  }

  put<Name extends TableName>(table: Name, key: string, record: Records[Name]): void {
    this.record({ table, key, before: this.current[table].get(key), after: record } as Change);
  }

  /** Does nothing if there is no such record. */
  update<Name extends TableName>(table: Name, key: string, fields: Partial<Records[Name]>): void {
    const before = this.current[table].get(key) as Records[Name] | undefined;
    if (before) this.put(table, key, { ...before, ...fields });
  }

  remove(table: TableName, key: string): void {
    this.record({ table, key, before: this.current[table].get(key), after: undefined } as Change);
  }

  set<Key extends keyof ProjectFields>(key: Key, value: ProjectFields[Key]): void {
    this.record({ table: null, key, before: this.current[key], after: value });
  }

  /** Makes changes that were recorded on an equal project. */
  replay(changes: readonly Change[]): void {
    for (const change of changes) this.record(change);
  }

  private record(change: Change): void {
    if (sameValue(change.before, change.after)) return;
    this.recorded.push(change);
    this.current = applyChange(this.current, change);
  }
}

/** Something a designer can do to a project. */
export type Operation<Result = void> = (draft: Draft) => Result;
