import { supplyLeft } from '../../../shared/project/loadout';
import { isEditing, type Editor } from '../../editor';

export interface GuideStep {
  readonly title: string;
  readonly text: string;
  /** It is done with dynamite, in a run. */
  readonly needsRun?: boolean;
  /** The guide moves on by itself once this is true. */
  readonly isDone: (editor: Editor) => boolean;
}

function hasCollapsed(editor: Editor): boolean {
  return editor.play.state.frame?.buildings.some(({ collapsed }) => collapsed) ?? false;
}

export const GUIDE_STEPS: readonly GuideStep[] = [
  {
    title: 'See what holds it up',
    text: 'Click a post to see its links. Alt+drag or middle-drag orbits, and the wheel zooms.',
    isDone: (editor) => editor.selection.state.parts.size > 0 || !isEditing(editor),
  },
  {
    title: 'Press Play',
    text: 'Or F5. Nothing that happens in a run changes the project.',
    isDone: (editor) => !isEditing(editor),
  },
  {
    title: 'Place dynamite',
    text: 'Click the foot of a post on the right-hand wall, and watch the integrity bar below.',
    needsRun: true,
    isDone: (editor) => editor.play.actions.some(({ type }) => type === 'dynamite'),
  },
  {
    title: 'Bring it down',
    text: 'Blow out the other posts on that side. Once integrity reaches the white mark, the building folds toward the damage.',
    needsRun: true,
    isDone: hasCollapsed,
  },
  {
    title: 'Put it back',
    text: 'Press Stop, or F8. Then try N for a house of your own; F1 lists every key.',
    isDone: isEditing,
  },
];

/** Something that stops a step from being done, and the way out of it. */
export interface Setback {
  readonly title: string;
  readonly text: string;
}

const STOPPED: Setback = {
  title: 'The run has stopped',
  text: 'Dynamite goes off only in a run. Start again, or press F5, to go on with a full load.',
};
const OUT_OF_DYNAMITE: Setback = {
  title: 'Out of dynamite',
  text: 'If it is still standing, start again, and put each stick at the foot of a different post on the right-hand wall.',
};

export function setbackIn(editor: Editor, step: GuideStep): Setback | null {
  if (!step.needsRun) return null;
  if (isEditing(editor)) return STOPPED;
  const { project, script } = editor.play.state;
  const left = supplyLeft(project?.mission.loadout ?? {}, 'sticks', script?.actions ?? []);
  return left === 0 ? OUT_OF_DYNAMITE : null;
}
