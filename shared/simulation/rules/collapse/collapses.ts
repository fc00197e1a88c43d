import type { SimBuilding } from '../../state/parts';
import type { RunState } from '../../state/runState';
import type { Falling } from '../falling/falling';
import type { Structure } from '../structure/structure';
import { Collapse } from './collapse';

/** Under the loads model, brings down each building that is compromised. */
export class Collapses {
  private readonly underWay = new Set<Collapse>();
  private eventsSeen = 0;

  constructor(
    private readonly state: RunState,
    private readonly structure: Structure,
    private readonly falling: Falling,
  ) {}

  step(): void {
    const { state, structure, falling } = this;
    if (state.project.settings.supportModel !== 'loads') return;
    for (const building of this.newlyCompromised()) {
      this.underWay.add(new Collapse(building, state, structure, falling));
    }
    for (const collapse of this.underWay) if (!collapse.step()) this.underWay.delete(collapse);
  }

  private newlyCompromised(): SimBuilding[] {
    const { log, town } = this.state;
    if (log.events.length === this.eventsSeen) return [];
    this.eventsSeen = log.events.length;
    return town.buildings.filter(({ compromisedTick }) => compromisedTick === log.tick);
  }
}
