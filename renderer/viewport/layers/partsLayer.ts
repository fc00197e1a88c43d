import { inverse, rotate } from '../../../shared/geometry/quat';
import { solidOf } from '../../../shared/geometry/solid';
import { features } from '../../features/feature';
import { isEditing } from '../../play/playStore';
import { useSelection } from '../../stores/selection';
import { useFeedback } from '../../tools/toolStore';
import { SolidBatches, type Tint } from '../drawing/solidBatches';
import { stage } from '../stage';
import { appearanceOf, SELECTION_COLOR } from './appearance';
import { whenChanged, type Layer } from './layer';

const SELECTED: Tint = { color: SELECTION_COLOR, strength: 0.3 };
const HOVERED: Tint = { color: '#ffffff', strength: 0.14 };

function featureTints(): (ReadonlyMap<string, Tint> | null | undefined)[] {
  return features().map(({ partTints }) => partTints?.());
}

function currentTints(): Map<string, Tint> {
  const tints = new Map(featureTints().flatMap((given) => [...(given ?? [])]));
  const { hoveredPart, pendingLink } = useFeedback.getState();
  if (hoveredPart !== null && !tints.has(hoveredPart)) tints.set(hoveredPart, HOVERED);
  for (const id of useSelection.getState().parts) tints.set(id, SELECTED);
  if (pendingLink) tints.set(pendingLink.from, SELECTED);
  return tints;
}

export function partsLayer(): Layer {
  const batches = new SolidBatches();
  let tints = new Map<string, Tint>();
  /** Null when every part must be drawn again. */
  let stale: Set<string> | null = null;

  function markStale(ids: Iterable<string> | null): void {
    if (!ids) stale = null;
    for (const id of ids ?? []) stale?.add(id);
  }

  function draw(id: string): void {
    const staged = stage.get(id);
    if (!staged || !stage.isShown(staged)) return batches.delete(id);
    const { part, solid, charMarks, burning, health } = staged;
    const appearance = appearanceOf(part);
    batches.set(id, {
      ...appearance,
      opacity: tints.get(id)?.opacity ?? appearance.opacity,
      shaped: part,
      pose: solid,
      size: part.size,
      patternOrigin: rotate(inverse(solidOf(part).rotation), part.position),
      charMarks,
      burning,
      damage: 1 - health,
      tint: tints.get(id),
    });
  }

  const updateTints = whenChanged(
    () => [
      ...featureTints(),
      useSelection.getState().parts,
      useFeedback.getState().hoveredPart,
      useFeedback.getState().pendingLink?.from,
    ],
    () => {
      const before = tints;
      tints = currentTints();
      markStale(
        [...before.keys(), ...tints.keys()].filter((id) => before.get(id) !== tints.get(id)),
      );
    },
  );
  const updateHidden = whenChanged(
    () => [isEditing()],
    () => markStale(null),
  );
  const unsubscribe = stage.subscribe(markStale);

  return {
    objects: [batches.object],
    update() {
      updateTints();
      updateHidden();
      if (!stale) batches.clear();
      for (const id of stale ?? [...stage.all()].map(({ part }) => part.id)) draw(id);
      stale = new Set();
    },
    dispose() {
      unsubscribe();
      batches.dispose();
    },
  };
}
