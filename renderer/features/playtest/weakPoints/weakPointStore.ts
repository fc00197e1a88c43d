import { PAINT_COLORS, paintLevels } from '../../../../shared/playtest/weakPoints/paint';
import { findWeakPoints, type WeakPoints } from '../../../../shared/playtest/weakPoints/search';
import type { Project } from '../../../../shared/project/project';
import { hookFor, isEditing, projectState, type Editor, type Tint } from '../../../editor';
import { remembered } from '../../../ui';
import { backgroundTask } from '../jobs/backgroundTask';

interface WeakPointState {
  /** The building to bring down; null for the mission's objectives. */
  readonly building: string | null;
  readonly reachable: boolean;
  readonly found: WeakPoints | null;
  /** The project that was searched. */
  readonly project: Project | null;
  /** From 0 to 1 for each number of sticks that is tried; null when no search is running. */
  readonly progress: number | null;
  readonly finished: boolean;
  readonly painting: boolean;
  /** The paint shows only while its panel, which has the legend, does. */
  readonly panelShown: boolean;
}

const FRESH = { found: null, project: null, finished: false };

export const weakPointsState = projectState<WeakPointState>({
  ...FRESH,
  building: null,
  reachable: false,
  progress: null,
  painting: true,
  panelShown: false,
});
export const useWeakPoints = hookFor(weakPointsState);

const taskOf = backgroundTask((editor, busy) =>
  weakPointsState(editor).setState({ progress: busy ? 0 : null }),
);

export function searchWeakPoints(editor: Editor): Promise<void> {
  const project = editor.project;
  const { building, reachable } = weakPointsState(editor).state;
  const spec = { building: project.buildings.get(building ?? '')?.id, reachable };
  return taskOf(editor).start(project, async (runJob) => {
    weakPointsState(editor).setState({ ...FRESH, project, painting: true });
    const found = await findWeakPoints(
      project,
      runJob,
      (soFar, progress) => weakPointsState(editor).setState({ found: soFar, progress }),
      spec,
    );
    weakPointsState(editor).setState({ found, finished: true });
  });
}

/** What was found answers another question, so it goes. */
export function aimSearch(
  editor: Editor,
  aim: Partial<Pick<WeakPointState, 'building' | 'reachable'>>,
): void {
  weakPointsState(editor).setState({ ...FRESH, ...aim });
}

export function cancelSearch(editor: Editor): void {
  taskOf(editor).cancel();
}

const tintsFor = remembered((paint: WeakPoints['paint']) => {
  const tints = PAINT_COLORS.map((color): Tint => ({ color, strength: 0.85 }));
  return new Map([...paintLevels(paint)].map(([id, level]) => [id, tints[level]]));
});

export function weakPointTints(editor: Editor): ReadonlyMap<string, Tint> | null {
  const { found, painting, panelShown } = weakPointsState(editor).state;
  return found && painting && panelShown && isEditing(editor) ? tintsFor(found.paint) : null;
}
