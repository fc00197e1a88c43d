import { create } from 'zustand';
import { findWeakPoints, type WeakPoints } from '../../../../shared/playtest/weakPoints/search';
import type { Project } from '../../../../shared/project/project';
import { BackgroundTask } from '../../../play/backgroundTask';
import { isEditing } from '../../../play/playStore';
import { currentProject, onProjectChange } from '../../../stores/document';
import type { Tint } from '../../../viewport/drawing/solidBatches';
import { remembered } from '../remembered';

interface WeakPointState {
  readonly found: WeakPoints | null;
  /** The project that was searched. */
  readonly project: Project | null;
  /** Of the current number of sticks, from 0 to 1; null when no search is running. */
  readonly progress: number | null;
  readonly finished: boolean;
  readonly painting: boolean;
  /** The paint shows only while its panel, which has the legend, does. */
  readonly panelShown: boolean;
}

const FRESH = { found: null, project: null, finished: false };
/** From the least that a stick achieves to the most. It reads without telling red from green. */
export const PAINT_COLORS = ['#2b3a8f', '#6a3fa8', '#b5479b', '#ea6a62', '#fba63c', '#fff06a'];

export const useWeakPoints = create<WeakPointState>(() => ({
  ...FRESH,
  progress: null,
  painting: true,
  panelShown: false,
}));

const task = new BackgroundTask((busy) => useWeakPoints.setState({ progress: busy ? 0 : null }));

export function searchWeakPoints(): Promise<void> {
  const project = currentProject();
  return task.start(project, async (runJob) => {
    useWeakPoints.setState({ ...FRESH, project, painting: true });
    const found = await findWeakPoints(project, runJob, (soFar, progress) =>
      useWeakPoints.setState({ found: soFar, progress }),
    );
    useWeakPoints.setState({ found, finished: true });
  });
}

export function cancelSearch(): void {
  task.cancel();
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

export function weakPointTints(): ReadonlyMap<string, Tint> | null {
  const { found, painting, panelShown } = useWeakPoints.getState();
  return found && painting && panelShown && isEditing() ? tintsFor(found.paint) : null;
}

onProjectChange((_, changes) => {
  if (changes) return;
  task.cancel();
  useWeakPoints.setState(FRESH);
});
