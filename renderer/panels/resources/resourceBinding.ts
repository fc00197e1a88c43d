import {
  RESOURCE_SCHEMAS,
  resourceBase,
  type ResourceTable,
} from '../../../shared/project/presets';
import type { Project, Records } from '../../../shared/project/project';
import type { Binding } from '../../controls/form';

export interface EditorProps {
  readonly project: Project;
  readonly id: string;
}

export function resourceBinding<Table extends ResourceTable>(
  table: Table,
  { project, id }: EditorProps,
): Binding<Records[Table]> {
  const item = (project[table].get(id) ?? resourceBase(table, id)) as Records[Table];
  const schema = RESOURCE_SCHEMAS[table] as Binding<Records[Table]>['schema'];
  return {
    schema,
    items: [item],
    change: (draft, fields) => draft.update(table, id, fields(item)),
  };
}
