import { vectorAt } from '../../../shared/geometry/vec3';
import { linkKey } from '../../../shared/project/project';
import { LOAD_FIELD, LOAD_STRIDE, type Load, type RunInfo } from '../../../shared/simulation';
import { perEditor, type Editor } from '../../editor';

/** One building's loads from a tick on. */
export interface Snapshot {
  readonly tick: number;
  readonly links: Float32Array;
}

/** Every snapshot of the current run, so that an earlier moment can be shown again. */
const historyOf = perEditor(() => new Map<string, Snapshot[]>());
const unpacked = new WeakMap<Snapshot, Map<string, Load>>();

export function recordLoads(editor: Editor): void {
  const history = historyOf(editor);
  editor.play.subscribe(({ info, frame }, before) => {
    if (info !== before.info) history.clear();
    if (!frame || frame === before.frame) return;
    for (const { building, links } of frame.loads) {
      const snapshots = history.get(building) ?? [];
      history.set(building, snapshots);
      if (frame.tick > (snapshots.at(-1)?.tick ?? -1)) snapshots.push({ tick: frame.tick, links });
    }
  });
}

/** Undefined while the building's loads are still as built. */
export function snapshotOf(editor: Editor, building: string): Snapshot | undefined {
  const tick = editor.play.state.frame?.tick ?? -1;
  return historyOf(editor)
    .get(building)
    ?.findLast((snapshot) => snapshot.tick <= tick);
}

/** By link key: what the end with the lower id exerts on the other. */
export function loadsIn(snapshot: Snapshot, { partIds }: RunInfo): ReadonlyMap<string, Load> {
  const known = unpacked.get(snapshot);
  if (known) return known;
  const { links } = snapshot;
  const loads = new Map<string, Load>();
  for (let at = 0; at < links.length; at += LOAD_STRIDE) {
    loads.set(linkKey(partIds[links[at + LOAD_FIELD.a]], partIds[links[at + LOAD_FIELD.b]]), {
      force: vectorAt(links, at + LOAD_FIELD.force),
      moment: vectorAt(links, at + LOAD_FIELD.moment),
      utilisation: links[at + LOAD_FIELD.utilisation],
      reinforcement: 1,
    });
  }
  unpacked.set(snapshot, loads);
  return loads;
}
