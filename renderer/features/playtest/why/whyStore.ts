import { cross, dot, length, subtract } from '../../../../shared/geometry/vec3';
import { fragmentsIn } from '../../../../shared/playtest/frameRows';
import type { Story } from '../../../../shared/playtest/why/chain';
import { storyAbout, type Subject } from '../../../../shared/playtest/why/subjects';
import type { SimEvent } from '../../../../shared/simulation';
import {
  hookFor,
  projectState,
  type Editor,
  type Ray,
  type Tint,
  type Tool,
} from '../../../editor';
import { remembered } from '../../../ui';
import { partsAlong } from '../../../viewport';

/** That whose story is being told. */
export const whyState = projectState<{
  readonly subject: Subject | null;
  /** The run's events when it was asked, so that rewinding to a step does not erase the story. */
  readonly events: readonly SimEvent[];
}>({ subject: null, events: [] });
export const useWhy = hookFor(whyState);

export function askWhy(editor: Editor, subject: Subject | null): void {
  whyState(editor).setState({ subject, events: subject ? editor.play.state.events : [] });
}

export function askWhyOfPart(editor: Editor, id: string | null): void {
  askWhy(editor, id === null ? null : { kind: 'part', id });
}

const SUBJECT: Tint = { color: '#ffd84d', strength: 0.8 };
const CULPRIT: Tint = { color: '#ff5545', strength: 0.75 };
const SUPPORT: Tint = { color: '#3fe0a0', strength: 0.7 };

const storyFor = remembered(storyAbout);

export function currentStory(editor: Editor): Story | null {
  const { subject, events: asked } = whyState(editor).state;
  const { project, events: shown } = editor.play.state;
  const events = shown.length > asked.length ? shown : asked;
  return subject && storyFor(project ?? editor.project, events, subject);
}

const tintsFor = remembered(
  ({ culprits, supports }: Story, subject: Subject) =>
    new Map([
      ...supports.map((id) => [id, SUPPORT] as const),
      ...culprits.map((id) => [id, CULPRIT] as const),
      ...(subject.kind === 'part' ? [[subject.id, SUBJECT] as const] : []),
    ]),
);

export function whyTints(editor: Editor): ReadonlyMap<string, Tint> | null {
  const story = currentStory(editor);
  const { subject } = whyState(editor).state;
  return story && subject && tintsFor(story, subject);
}

/** The first part on the ray. A fragment stands for the part that it came from. */
function partOrDebrisOn(editor: Editor, ray: Ray): string | null {
  const hit = partsAlong(editor, ray).at(0);
  let nearest = { part: hit?.staged.part.id ?? null, distance: hit?.distance ?? Infinity };
  const { frame, info } = editor.play.state;
  for (const { part, pose, size } of frame ? fragmentsIn(frame.fragments) : []) {
    const toCentre = subtract(pose.position, ray.origin);
    const distance = dot(toCentre, ray.direction);
    // The middle of its three extents, so that a long splinter does not catch clicks well beside it.
    const [, radius] = size.toSorted((a, b) => a - b);
    const isHit = distance >= 0 && length(cross(toCentre, ray.direction)) <= radius;
    if (isHit && distance < nearest.distance)
      nearest = { part: info?.partIds[part] ?? null, distance };
  }
  return nearest.part;
}

export const whyTool: Tool = {
  hint: 'Click a part, or a piece of debris, to learn why it fell or what holds it.',
  hover: ({ editor, ray }) =>
    editor.feedback.setState({ hoveredPart: partOrDebrisOn(editor, ray) }),
  press: () => ({ click: ({ editor, ray }) => askWhyOfPart(editor, partOrDebrisOn(editor, ray)) }),
};

export function endStoryWithRun(editor: Editor): void {
  editor.play.subscribe(({ phase }, previous) => {
    if (phase !== previous.phase && (phase === 'editing' || phase === 'starting'))
      askWhy(editor, null);
  });
}
