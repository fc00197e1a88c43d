import {
  recordsByBuilding,
  type BuildingRecords,
} from '../../../shared/authoring/checks/buildingView';
import { compareIds } from '../../../shared/project/ids';
import { linkKey, type Project } from '../../../shared/project/project';
import type { Link } from '../../../shared/project/schema';
import { loadsAsBuilt, reversed, type Load, type LoadLookup } from '../../../shared/simulation';
import { projectState, type Editor } from '../../editor';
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

const builtState = projectState<{ built: BuiltLoads | null }>({ built: null });

/** They are not updated during a drag, which would otherwise solve a building in every frame. */
function builtLoads(editor: Editor): BuiltLoads {
  const { project: edited, inTransaction } = editor.document.state;
  const project = editor.play.state.project ?? edited;
  const known = builtState(editor).state.built;
  if (known && (known.project === project || inTransaction)) return known;
  const built = new BuiltLoads(project);
  builtState(editor).setState({ built });
  return built;
}

/** The project whose loads are shown. */
export function loadedProject(editor: Editor): Project {
  return builtLoads(editor).project;
}

/** What `a` exerts on `b` at the moment that is shown. Undefined once the link holds nothing. */
export function shownLoad(editor: Editor, link: Link): Load | undefined {
  const { info } = editor.play.state;
  const snapshot = snapshotOf(editor, link.buildingId);
  if (!info || !snapshot) return builtLoads(editor).of(link);
  const load = loadsIn(snapshot, info).get(linkKey(link.a, link.b));
  return load && compareIds(link.a, link.b) > 0 ? reversed(load) : load;
}
