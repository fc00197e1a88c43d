import { isMap, Map as Table } from 'immutable';
import type { Project } from '../project/project';

/** A project, or some of its fields, in a form that can cross to a worker even if it has errors. */
export type SentProject = readonly {
  readonly key: string;
  readonly isTable: boolean;
  readonly value: unknown;
}[];

export function toSent(project: Partial<Project>): SentProject {
  return Object.entries(project).map(([key, value]) => ({
    key,
    isTable: isMap(value),
    value: isMap(value) ? [...value] : value,
  }));
}

/** Gives back only the fields that were sent. */
export function fromSent(sent: SentProject): Project {
  const fields = sent.map(({ key, isTable, value }) => [
    key,
    isTable ? Table(value as [string, unknown][]) : value,
  ]);
  return Object.fromEntries(fields) as Project;
}
