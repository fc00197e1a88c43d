import { storeysOf } from '../../../shared/authoring/analysis/storeys';
import { partsOf } from '../../../shared/project/derived';
import type { Command } from '../../commands/command';
import { currentProject } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { useView } from '../../stores/view';

/** Stepping past the top or the bottom shows the whole building again. */
function step(by: 1 | -1): void {
  const storeys = storeysOf(partsOf(currentProject(), useSelection.getState().building ?? ''));
  const { storey } = useView.getState();
  const current = storey
    ? storeys.findIndex(([from]) => from === storey[0])
    : by > 0
      ? -1
      : storeys.length;
  useView.setState({ storey: storeys[current + by] ?? null, cutHeight: null });
}

export const STOREY_COMMANDS: readonly Command[] = [
  { id: 'view.storeyUp', label: 'One storey: up', keys: ['Z'], run: () => step(1) },
  { id: 'view.storeyDown', label: 'One storey: down', keys: ['Shift+Z'], run: () => step(-1) },
  {
    id: 'view.allStoreys',
    label: 'All storeys',
    keys: ['Alt+Z'],
    enabled: () => useView.getState().storey !== null || useView.getState().cutHeight !== null,
    run: () => useView.setState({ storey: null, cutHeight: null }),
  },
];
