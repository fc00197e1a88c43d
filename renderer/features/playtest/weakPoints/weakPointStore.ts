import { findWeakPoints, type WeakPoints } from '../../../../shared/playtest/weakPoints/search';
import type { Project } from '../../../../shared/project/project';
import { hookFor, isEditing, projectState, type Editor, type Tint } from '../../../editor';
import { remembered } from '../../../ui';
import { backgroundTask } from '../jobs/backgroundTask';

interface WeakPointState {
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
/** From the least that a stick achieves to the most. It reads without telling red from green. */
export const PAINT_COLORS = ['#2b3a8f', '#6a3fa8', '#b5479b', '#ea6a62', '#fba63c', '#fff06a'];

export const weakPointsState = projectState<WeakPointState>({
  ...FRESH,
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
  return taskOf(editor).start(project, async (runJob) => {
    weakPointsState(editor).setState({ ...FRESH, project, painting: true });
    const found = await findWeakPoints(project, runJob, (soFar, progress) =>
      weakPointsState(editor).setState({ found: soFar, progress }),
    );
    weakPointsState(editor).setState({ found, finished: true });
  });
}

export function cancelSearch(editor: Editor): void {
  taskOf(editor).cancel();
}

export function bestShare(paint: WeakPoints['paint']): number {
  return [...paint.values()].reduce((most, share) => Math.max(most, share), 0);
}

const tintsFor = remembered((paint: WeakPoints['paint']) => {
  const tints = PAINT_COLORS.map((color): Tint => ({ color, strength: 0.85 }));
  const best = bestShare(paint) || 1;
  return new Map(
    [...paint].map(([id, share]) => [id, tints[Math.round((share / best) * (tints.length - 1))]]),
  );
});

export function weakPointTints(editor: Editor): ReadonlyMap<string, Tint> | null {
  const { found, painting, panelShown } = weakPointsState(editor).state;
  return found && painting && panelShown && isEditing(editor) ? tintsFor(found.paint) : null;
}
