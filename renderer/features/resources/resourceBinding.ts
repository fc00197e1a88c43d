import {
  RESOURCE_SCHEMAS,
  resourceBase,
  type ResourceTable,
} from '../../../shared/project/presets';
import type { Records } from '../../../shared/project/project';
import type { Binding, ResourceProps } from '../../editor';

export function resourceBinding<Table extends ResourceTable>(
  table: Table,
  { project, id }: ResourceProps,
): Binding<Records[Table]> {
  const defaults = resourceBase(table, id) as Records[Table];
  const item = (project[table].get(id) ?? defaults) as Records[Table];
  const schema = RESOURCE_SCHEMAS[table] as Binding<Records[Table]>['schema'];
  return {
    schema,
    items: [item],
    defaults,
    paths: [`${table}.${id}`],
    change: (draft, fields) => draft.update(table, id, fields(item)),
  };
}
