import { inverse, rotate } from '../../../shared/geometry/quat';
import { solidOf } from '../../../shared/geometry/solid';
import { isEditing, type Editor, type Layer, type Picture, type Tint } from '../../editor';
import { artState, lookOf } from '../art/artStore';
import { SELECTION_COLOR } from '../drawing/appearance';
import { SolidBatches } from '../drawing/solidBatches';
import { whenChanged } from './batchLayer';

const SELECTED: Tint = { color: SELECTION_COLOR, strength: 0.3 };
const HOVERED: Tint = { color: '#ffffff', strength: 0.14 };

function featureTints(editor: Editor): (ReadonlyMap<string, Tint> | null | undefined)[] {
  return editor.features.map(({ partTints }) => partTints?.(editor));
}

function currentTints(editor: Editor): Map<string, Tint> {
  const tints = new Map(featureTints(editor).flatMap((given) => [...(given ?? [])]));
  const { hoveredPart, pendingLink } = editor.feedback.state;
  if (hoveredPart !== null && !tints.has(hoveredPart)) tints.set(hoveredPart, HOVERED);
  // An overlay's solid colour is a reading, which the selection's must not pass for. Its outline marks it.
  for (const id of editor.selection.state.parts)
    if (tints.get(id)?.opacity !== 1) tints.set(id, SELECTED);
  if (pendingLink) tints.set(pendingLink.from, SELECTED);
  return tints;
}

export function partsLayer(editor: Editor, picture: Picture): Layer {
  const batches = new SolidBatches();
  let tints = new Map<string, Tint>();
  /** Null when every part must be drawn again. */
  let stale: Set<string> | null = null;

  function markStale(ids: Iterable<string> | null): void {
    if (!ids) stale = null;
    for (const id of ids ?? []) stale?.add(id);
  }

  function draw(id: string): void {
    const staged = editor.stage.get(id);
    if (!staged || !editor.stage.isShown(staged)) return batches.delete(id);
    const { part, solid, charMarks, holeMarks, burning, health } = staged;
    const appearance = lookOf(editor, part);
    batches.set(id, {
      look: appearance.look,
      color: appearance.color,
      skin: appearance.skin,
      opacity: tints.get(id)?.opacity ?? appearance.opacity,
      shaped: part,
      pose: solid,
      size: part.size,
      patternOrigin: rotate(inverse(solidOf(part).rotation), part.position),
      charMarks,
      holeMarks,
      burning,
      damage: 1 - health,
      tint: tints.get(id),
    });
  }

  const updateTints = whenChanged(
    () => [
      ...featureTints(editor),
      editor.selection.state.parts,
      editor.feedback.state.hoveredPart,
      editor.feedback.state.pendingLink?.from,
    ],
    () => {
      const before = tints;
      tints = currentTints(editor);
      markStale(
        [...before.keys(), ...tints.keys()].filter((id) => before.get(id) !== tints.get(id)),
      );
    },
  );
  const updateHidden = whenChanged(
    () => [
      isEditing(editor),
      artState(editor).state,
      editor.project.models,
      editor.project.modules,
    ],
    () => markStale(null),
  );
  const unsubscribe = editor.stage.subscribe(markStale);

  return {
    objects: [batches.object],
    update() {
      if (!picture.isClean) updateTints();
      updateHidden();
      if (!stale) batches.clear();
      for (const id of stale ?? [...editor.stage.all()].map(({ part }) => part.id)) draw(id);
      stale = new Set();
    },
    dispose() {
      unsubscribe();
      batches.dispose();
    },
  };
}
