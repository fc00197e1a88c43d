import type { Storey } from '../../../shared/authoring/analysis/storeys';
import { CONNECTION_TYPES, type ConnectionType } from '../../../shared/project/schema';

/** How the viewport shows the project. None of it is saved or changes a run. */
export interface ViewState {
  /** If false, only the selection's links are drawn, unless the tool shows them all. */
  readonly showAllLinks: boolean;
  readonly linkTypes: ReadonlySet<ConnectionType>;
  /** Parts whose underside is at or above this height, in metres, are hidden. */
  readonly cutHeight: number | null;
  /** If set, only this storey is shown. */
  readonly storey: Storey | null;
  /** If set, only these parts are shown. */
  readonly isolated: ReadonlySet<string> | null;
}

export const WHOLE_VIEW: ViewState = {
  showAllLinks: false,
  linkTypes: new Set(CONNECTION_TYPES),
  cutHeight: null,
  storey: null,
  isolated: null,
};
