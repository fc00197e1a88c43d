import { ChevronsDown, ScanEye, Shapes } from 'lucide-react';
import { create } from 'zustand';
import { standingAtCompromise } from '../../../shared/authoring/analysis/support';
import { roleOf, type Role } from '../../../shared/project/derived';
import type { Project } from '../../../shared/project/project';
import type { Command } from '../../commands/command';
import { isEditing, usePlay } from '../../play/playStore';
import { currentProject, useDocument } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { useFeedback } from '../../tools/toolStore';
import type { Tint } from '../../viewport/drawing/solidBatches';
import { LINK_STYLES } from '../../viewport/layers/appearance';
import { examine, useXray, type Xray } from './xray';

export type Overlay = 'xray' | 'roles' | 'compromise';

export const useOverlay = create<{ overlay: Overlay | null }>(() => ({ overlay: null }));

const painted = (color: string): Tint => ({ color, strength: 0.85, opacity: 1 });
const FADED: Tint = { color: '#1d2a3a', strength: 0.16, opacity: 0.16 };

export const ROLE_TINTS: Record<Role, Tint> = {
  frame: painted(LINK_STYLES.STRUCTURAL.color),
  panel: painted(LINK_STYLES.SURFACE.color),
  fitting: painted(LINK_STYLES.WEAK.color),
};
export const FATE_TINTS = {
  examined: painted('#ffffff'),
  holds: painted('#3fd68f'),
  falls: painted('#ff5f52'),
  destroyed: painted('#b36bff'),
  damaged: painted('#ffd23f'),
};

function compromiseTints(project: Project): Map<string, Tint> {
  const standing = new Set(
    [...project.buildings.keys()].flatMap((id) => [...standingAtCompromise(project, id)]),
  );
  const lettingGo: Tint = { color: FATE_TINTS.falls.color, strength: 0.3, opacity: 0.3 };
  return new Map(
    project.parts.map((part) =>
      standing.has(part)
        ? FATE_TINTS.holds
        : roleOf(project, part.id) === 'frame'
          ? FATE_TINTS.falls
          : lettingGo,
    ),
  );
}

function xrayTints({ project, id, path, consequences }: Xray): Map<string, Tint> {
  const buildingId = project.parts.get(id)?.buildingId;
  const tints = new Map(
    project.parts.filter((part) => part.buildingId === buildingId).map(() => FADED),
  );
  for (const fate of ['damaged', 'falls', 'destroyed'] as const) {
    for (const other of typeof consequences === 'string' ? [] : consequences[fate])
      tints.set(other, FATE_TINTS[fate]);
  }
  // A holder that would also be harmed keeps that colour; its links still mark the path.
  for (const holder of path?.parts ?? [])
    if (tints.get(holder) === FADED) tints.set(holder, FATE_TINTS.holds);
  return tints.set(id, FATE_TINTS.examined);
}

/** Calls `make` again only when one of the inputs is a different value. */
function remembered<Value>(make: () => Value): () => Value {
  let last: { inputs: readonly unknown[]; value: Value } | null = null;
  return () => {
    const inputs = [currentProject(), shownOverlay(), useXray.getState().xray];
    if (!last?.inputs.every((input, i) => input === inputs[i])) last = { inputs, value: make() };
    return last.value;
  };
}

function shownOverlay(): Overlay | null {
  return isEditing() ? useOverlay.getState().overlay : null;
}

export const overlayTints = remembered(() => {
  const [project, { xray }] = [currentProject(), useXray.getState()];
  if (shownOverlay() === 'roles')
    return new Map(project.parts.map((part) => ROLE_TINTS[roleOf(project, part.id)]));
  if (shownOverlay() === 'compromise') return compromiseTints(project);
  return xray && xrayTints(xray);
});

export const pathColors = remembered(() => {
  const { xray } = useXray.getState();
  return xray && new Map(xray.path?.links.map((key) => [key, FATE_TINTS.holds.color]));
});

/** The X-ray follows the pointer, and falls back on a single selected part, so it works from the keyboard. */
export function followPointerWithXray(): void {
  function update(): void {
    const { project, inTransaction } = useDocument.getState();
    const { parts } = useSelection.getState();
    const id = useFeedback.getState().hoveredPart ?? (parts.size === 1 ? [...parts][0] : null);
    examine(
      project,
      shownOverlay() === 'xray' && !inTransaction && id !== null && project.parts.has(id)
        ? id
        : null,
    );
  }
  for (const store of [useOverlay, useFeedback, useSelection, useDocument, usePlay])
    store.subscribe(update);
}

function overlayCommand(
  overlay: Overlay,
  label: string,
  help: string,
  icon: Command['icon'],
  key: string,
): Command {
  const checked = (): boolean => useOverlay.getState().overlay === overlay;
  return {
    id: `overlay.${overlay}`,
    label,
    help,
    icon,
    keys: [key],
    enabled: isEditing,
    checked,
    run: () => useOverlay.setState({ overlay: checked() ? null : overlay }),
  };
}

export const OVERLAY_COMMANDS: readonly Command[] = [
  overlayCommand(
    'xray',
    'X-ray',
    'Hover a part to see what holds it up, and what would happen without it.',
    ScanEye,
    'X',
  ),
  overlayCommand(
    'roles',
    'Colour by role',
    'Frame, panel or fitting, as their links make them.',
    Shapes,
    'V',
  ),
  overlayCommand(
    'compromise',
    'What lets go at compromise',
    "The cascade's support test on the building as built.",
    ChevronsDown,
    'P',
  ),
];
