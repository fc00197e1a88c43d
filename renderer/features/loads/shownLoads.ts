import {
  recordsByBuilding,
  type BuildingRecords,
} from '../../../shared/authoring/checks/buildingView';
import { compareIds } from '../../../shared/project/ids';
import { linkKey, type Project } from '../../../shared/project/project';
import type { Link } from '../../../shared/project/schema';
import { loadsAsBuilt, reversed, type Load, type LoadLookup } from '../../../shared/simulation';
import { usePlay } from '../../play/playStore';
import { useDocument } from '../../stores/document';
import { loadsIn, snapshotOf } from './playLoads';

/** A project's loads as built. Each building is solved when first asked about. */
class BuiltLoads {
  private readonly records: ReadonlyMap<string, BuildingRecords>;
  private readonly lookups = new Map<string, LoadLookup | null>();

  constructor(readonly project: Project) {
    this.records = new Map(recordsByBuilding(project).map((each) => [each.building.id, each]));
  }

  of(link: Link): Load | undefined {
    const records = this.records.get(link.buildingId);
    if (records && !this.lookups.has(link.buildingId)) {
      this.lookups.set(link.buildingId, loadsAsBuilt(this.project, records));
    }
    return this.lookups.get(link.buildingId)?.(link);
  }
}

let built: BuiltLoads | null = null;

/** It is left as it was during a drag, which would otherwise solve a building in every frame. */
function builtLoads(): BuiltLoads {
  const { project: edited, inTransaction } = useDocument.getState();
  const project = usePlay.getState().project ?? edited;
  if (!built || (built.project !== project && !inTransaction)) built = new BuiltLoads(project);
  return built;
}

/** The project whose loads are shown. */
export function loadedProject(): Project {
  return builtLoads().project;
}

/** What `a` exerts on `b` at the moment that is shown. Undefined once the link holds nothing. */
export function shownLoad(link: Link): Load | undefined {
  const { info } = usePlay.getState();
  const snapshot = snapshotOf(link.buildingId);
  if (!info || !snapshot) return builtLoads().of(link);
  const load = loadsIn(snapshot, info).get(linkKey(link.a, link.b));
  return load && compareIds(link.a, link.b) > 0 ? reversed(load) : load;
}
