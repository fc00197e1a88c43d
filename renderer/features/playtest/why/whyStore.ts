import { create } from 'zustand';
import { cross, dot, length, subtract, vectorAt } from '../../../../shared/geometry/vec3';
import { storyOf, type Story } from '../../../../shared/playtest/why/story';
import { FRAGMENT_FIELD, FRAGMENT_STRIDE, type SimEvent } from '../../../../shared/simulation';
import { usePlay } from '../../../play/playStore';
import { currentProject, onProjectChange } from '../../../stores/document';
import type { Tool } from '../../../tools/tool';
import { useFeedback } from '../../../tools/toolStore';
import type { Ray } from '../../../viewport/camera/camera';
import type { Tint } from '../../../viewport/drawing/solidBatches';
import { partsAlong } from '../../../viewport/picking';
import { remembered } from '../remembered';

/** The part whose story is being told. */
export const useWhy = create<{
  readonly part: string | null;
  /** The run's events when it was asked, so that rewinding to a step does not erase the story. */
  readonly events: readonly SimEvent[];
}>(() => ({ part: null, events: [] }));

export function askWhy(part: string | null): void {
  useWhy.setState({ part, events: part === null ? [] : usePlay.getState().events });
}

const SUBJECT: Tint = { color: '#ffd84d', strength: 0.8 };
const CULPRIT: Tint = { color: '#ff5545', strength: 0.75 };
const SUPPORT: Tint = { color: '#3fe0a0', strength: 0.7 };

const storyFor = remembered(storyOf);

export function currentStory(): Story | null {
  const { part, events: asked } = useWhy.getState();
  const { project, events: shown } = usePlay.getState();
  const events = shown.length > asked.length ? shown : asked;
  const told = project ?? currentProject();
  return part !== null && told.parts.has(part) ? storyFor(told, events, part) : null;
}

const tintsFor = remembered(
  ({ culprits, supports }: Story, part: string) =>
    new Map([
      ...supports.map((id) => [id, SUPPORT] as const),
      ...culprits.map((id) => [id, CULPRIT] as const),
      [part, SUBJECT],
    ]),
);

export function whyTints(): ReadonlyMap<string, Tint> | null {
  const story = currentStory();
  const { part } = useWhy.getState();
  return story && part !== null ? tintsFor(story, part) : null;
}

/** The first part on the ray. A fragment stands for the part that it came from. */
function partOrDebrisOn(ray: Ray): string | null {
  const hit = partsAlong(ray).at(0);
  let nearest = { part: hit?.staged.part.id ?? null, distance: hit?.distance ?? Infinity };
  const { frame, info } = usePlay.getState();
  const fragments = frame?.fragments ?? new Float32Array();
  for (let at = 0; at < fragments.length; at += FRAGMENT_STRIDE) {
    const toCentre = subtract(vectorAt(fragments, at + FRAGMENT_FIELD.position), ray.origin);
    const distance = dot(toCentre, ray.direction);
    // The middle extent, so that a long splinter does not catch clicks that are well beside it.
    const [, radius] = vectorAt(fragments, at + FRAGMENT_FIELD.size).toSorted((a, b) => a - b);
    if (
      distance < 0 ||
      distance >= nearest.distance ||
      length(cross(toCentre, ray.direction)) > radius
    )
      continue;
    nearest = { part: info?.partIds[fragments[at + FRAGMENT_FIELD.part]] ?? null, distance };
  }
  return nearest.part;
}

export const whyTool: Tool = {
  hint: 'Click a part, or a piece of debris, to learn why it fell or what holds it.',
  hover: ({ ray }) => useFeedback.setState({ hoveredPart: partOrDebrisOn(ray) }),
  press: () => ({ click: ({ ray }) => askWhy(partOrDebrisOn(ray)) }),
};

usePlay.subscribe(({ phase }, previous) => {
  if (phase !== previous.phase && (phase === 'editing' || phase === 'starting')) askWhy(null);
});

onProjectChange((_, changes) => changes ?? askWhy(null));
