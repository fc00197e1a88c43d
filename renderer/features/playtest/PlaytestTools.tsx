import type { ReactElement } from 'react';
import { Cluster, useEditing } from '../../editor';

/** During Play the button is in Play's own toolbar, with the rest of its menu group. */
export function PlaytestTools(): ReactElement | null {
  return useEditing() ? <Cluster ids={['tool.why']} /> : null;
}
