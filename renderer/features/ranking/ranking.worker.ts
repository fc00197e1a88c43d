import { expose, type Endpoint } from 'comlink';
import { loadsCarried } from '../../../shared/authoring/analysis/carried';
import { withoutPart } from '../../../shared/authoring/analysis/withoutPart';
import { recordsByBuilding } from '../../../shared/authoring/checks/buildingView';
import { partsById } from '../../../shared/authoring/edits/parts';
import { massOf } from '../../../shared/project/derived';
import { emptyProject } from '../../../shared/project/project';
import { referenceErrors } from '../../../shared/project/references';
import { loadPhysics } from '../../../shared/simulation';
import { fromSent, type SentProject } from '../../../shared/workers/sentProject';

/** What goes with a part: the others that fall or are destroyed. */
export interface Loss {
  readonly parts: number;
  readonly kilograms: number;
  readonly integrity: number;
}

/** Keeps one building, and answers for its parts one at a time. */
export class Ranker {
  private project = emptyProject();

  /** Gives the newtons that each part carries. */
  async weigh(building: SentProject): Promise<Map<string, number>> {
    await loadPhysics();
    this.project = fromSent(building);
    const [error] = referenceErrors(this.project);
    if (error) throw new Error(error.message);
    const [records] = recordsByBuilding(this.project);
    const carried = records ? loadsCarried(this.project, records) : new Map<string, number>();
    if (!carried)
      throw new Error('Its parts are too unlike in size or mass for its loads to be solved.');
    return carried;
  }

  lossWithout(id: string): Loss {
    const { falls, destroyed, integrity } = withoutPart(this.project, id);
    const lost = partsById(this.project, [...falls, ...destroyed]);
    const kilograms = lost.reduce((sum, part) => sum + massOf(this.project, part), 0);
    return { parts: lost.length, kilograms, integrity };
  }
}

expose(new Ranker(), self as Endpoint);
