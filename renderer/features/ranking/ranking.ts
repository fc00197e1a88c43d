import { clipOf } from '../../../shared/authoring/edits/clip';
import { partsById } from '../../../shared/authoring/edits/parts';
import { partsOf } from '../../../shared/project/derived';
import type { Change } from '../../../shared/project/edit';
import { sameValue } from '../../../shared/project/equality';
import { compareIds } from '../../../shared/project/ids';
import { toSent } from '../../../shared/workers/sentProject';
import { Cancelled } from '../../../shared/workers/workerClient';
import {
  hookFor,
  isEditing,
  perEditor,
  projectState,
  projectWorker,
  type Editor,
} from '../../editor';
import { messageOf } from '../../ui';
import { overlayState } from '../markup';
import { matchesFilter } from '../select';
import type { Loss, Ranker } from './ranking.worker';

/** Ranking starts again only after this long a pause in the editing. */
const PAUSE_MILLISECONDS = 300;

export interface Ranking {
  readonly building: string | null;
  /** Newtons by part, heaviest first; null until they are solved. */
  readonly carried: ReadonlyMap<string, number> | null;
  /** Filled in one run at a time, the most loaded first. */
  readonly losses: ReadonlyMap<string, Loss>;
  readonly failure: string | null;
}

const UNRANKED: Ranking = { building: null, carried: null, losses: new Map(), failure: null };

export const rankingState = projectState(UNRANKED);
export const useRanking = hookFor(rankingState);
/** While the panel has a filter, the parts that match are tried first. */
export const rankingPanelState = projectState({ shown: false, filter: '' });
export const useRankingPanel = hookFor(rankingPanelState);

const rankerOf = projectWorker<Ranker>(
  () => new Worker(new URL('./ranking.worker.ts', import.meta.url), { type: 'module' }),
);

/** `turn` goes up when the answers under way stop being true. */
const progressOf = perEditor(() => ({
  turn: 0,
  busy: false,
  timer: undefined as ReturnType<typeof setTimeout> | undefined,
}));

/** The runs are slow, so they are made only while something shows them. */
function wanted(editor: Editor): 'nothing' | 'loads' | 'losses' {
  const { overlay } = overlayState(editor).state;
  if (!isEditing(editor) || editor.document.state.inTransaction) return 'nothing';
  if (overlay === 'critical' || rankingPanelState(editor).state.shown) return 'losses';
  return overlay === 'carried' ? 'loads' : 'nothing';
}

/** One request to the worker. Null when there is nothing more to ask. */
function nextStep(editor: Editor): Promise<Partial<Ranking>> | null {
  const { building, carried, losses, failure } = rankingState(editor).state;
  if (building === null || failure !== null || wanted(editor) === 'nothing') return null;
  const { project } = editor;
  if (!carried) {
    const clip = clipOf(project, new Set(partsOf(project, building).map(({ id }) => id)));
    return rankerOf(editor)
      .call((ranker) => ranker.weigh(toSent({ ...clip, settings: project.settings })))
      .then((loads) => ({
        carried: new Map([...loads].sort(([a, x], [b, y]) => y - x || compareIds(a, b))),
      }));
  }
  if (wanted(editor) !== 'losses') return null;
  const untried = partsById(project, carried.keys()).filter((part) => !losses.has(part.id));
  const { filter } = rankingPanelState(editor).state;
  const id = (untried.find((part) => matchesFilter(part, filter)) ?? untried.at(0))?.id;
  if (id === undefined) return null;
  return rankerOf(editor)
    .call((ranker) => ranker.lossWithout(id))
    .then((loss) => ({ losses: new Map(losses).set(id, loss) }));
}

async function work(editor: Editor): Promise<void> {
  const progress = progressOf(editor);
  const { turn } = progress;
  const step = progress.busy ? null : nextStep(editor);
  if (!step) return;
  progress.busy = true;
  const found = await step.catch((error: unknown) =>
    error instanceof Cancelled ? {} : { failure: messageOf(error) },
  );
  progress.busy = false;
  if (turn !== progress.turn) return schedule(editor);
  rankingState(editor).setState(found);
  void work(editor);
}

function schedule(editor: Editor): void {
  const progress = progressOf(editor);
  clearTimeout(progress.timer);
  if (wanted(editor) !== 'nothing') progress.timer = setTimeout(work, PAUSE_MILLISECONDS, editor);
}

function startOver(editor: Editor): void {
  const { building } = editor.selection.state;
  const before = rankingState(editor).state;
  progressOf(editor).turn++;
  if (before.building !== building || before.carried || before.failure !== null)
    rankingState(editor).setState({ ...UNRANKED, building });
  schedule(editor);
}

/** Names, groups and flags change no outcome, and nor does work on another building. */
function matters(change: Change, building: string | null): boolean {
  if (change.table === null) return change.key === 'settings';
  if (change.table === 'buildings') return change.key === building;
  if (change.table !== 'parts' && change.table !== 'links') return change.table !== 'prefabs';
  const sides = [change.before, change.after];
  const [was, now] = sides.map(
    (side) => side && { ...side, name: '', group: '', hidden: false, locked: false },
  );
  return sides.some((side) => side?.buildingId === building) && !sameValue(was, now);
}

/** Keeps the ranking true of the selected building. */
export function followBuilding(editor: Editor): void {
  const { document, selection, play } = editor;
  editor.onClose(() => progressOf(editor).turn++);
  document.onProjectChange((_, changes) => {
    if (changes?.some((change) => matters(change, selection.state.building)) ?? true)
      startOver(editor);
  });
  selection.subscribe(({ building }, before) => building !== before.building && startOver(editor));
  play.subscribe(({ phase }, before) => phase !== before.phase && schedule(editor));
  for (const store of [document, overlayState(editor), rankingPanelState(editor)])
    store.subscribe(() => schedule(editor));
}
