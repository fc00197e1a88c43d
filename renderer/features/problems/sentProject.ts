import { isMap, Map as Table } from 'immutable';
import type { Project } from '../../../shared/project/project';

/** A project in a form that can cross to a worker, errors and all: each table as its entries. */
export type SentProject = readonly {
  readonly key: string;
  readonly isTable: boolean;
  readonly value: unknown;
}[];

export function toSent(project: Project): SentProject {
  return Object.entries(project).map(([key, value]) => ({
    key,
    isTable: isMap(value),
    value: isMap(value) ? [...value] : value,
  }));
}

export function fromSent(sent: SentProject): Project {
  const fields = sent.map(({ key, isTable, value }) => [
    key,
    isTable ? Table(value as [string, unknown][]) : value,
  ]);
  return Object.fromEntries(fields) as Project;
}
