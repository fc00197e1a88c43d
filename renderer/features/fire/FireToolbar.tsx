import type { ReactElement } from 'react';
import { Cluster, useEditing, useProject } from '../../editor';

export function FireToolbar(): ReactElement | null {
  const editing = useEditing();
  const hasSites = useProject(({ windZones, markers }) => windZones.size + markers.size > 0);
  if (editing && !hasSites) return null;
  return <Cluster ids={[editing ? 'fire.arrange' : 'fire.slice']} />;
}
