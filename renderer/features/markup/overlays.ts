import { ChevronsDown, Network, ScanEye, Shapes } from 'lucide-react';
import { standingAtCompromise } from '../../../shared/authoring/analysis/support';
import { roleOf, type Role } from '../../../shared/project/derived';
import type { Project } from '../../../shared/project/project';
import {
  hookFor,
  isEditing,
  projectState,
  type Command,
  type Editor,
  type Tint,
} from '../../editor';
import { remembered } from '../../ui';
import { LINK_STYLES } from '../../viewport';
import { structureOf } from './structure';
import { examine, xrayState, type Xray } from './xray';

/** The ways to colour the parts. `carried` and `critical` are the ranking's, and `caught` is fire's. */
export type Overlay =
  'structure' | 'xray' | 'roles' | 'compromise' | 'carried' | 'critical' | 'caught';

export const overlayState = projectState<{ overlay: Overlay | null }>({ overlay: null });
export const useOverlay = hookFor(overlayState);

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

export function shownOverlay(editor: Editor): Overlay | null {
  return isEditing(editor) ? overlayState(editor).state.overlay : null;
}

const tintsFor = remembered((project: Project, overlay: Overlay | null, xray: Xray | null) => {
  if (overlay === 'roles')
    return new Map(project.parts.map((part) => ROLE_TINTS[roleOf(project, part.id)]));
  if (overlay === 'compromise') return compromiseTints(project);
  return xray && xrayTints(xray);
});

export function overlayTints(editor: Editor): ReadonlyMap<string, Tint> | null {
  if (shownOverlay(editor) === 'structure') return structureOf(editor).tints;
  return tintsFor(editor.project, shownOverlay(editor), xrayState(editor).state.xray);
}

const colorsFor = remembered(
  ({ path }: Xray) => new Map(path?.links.map((key) => [key, FATE_TINTS.holds.color])),
);

export function overlayLinkColors(editor: Editor): ReadonlyMap<string, string> | null {
  if (shownOverlay(editor) === 'structure') return structureOf(editor).colors;
  const { xray } = xrayState(editor).state;
  return xray && colorsFor(xray);
}

/** The X-ray follows the pointer, and falls back on a single selected part, so it works from the keyboard. */
export function followPointerWithXray(editor: Editor): void {
  function update(): void {
    const { project, inTransaction } = editor.document.state;
    const { parts } = editor.selection.state;
    const id = editor.feedback.state.hoveredPart ?? (parts.size === 1 ? [...parts][0] : null);
    const looks = shownOverlay(editor) === 'xray' && !inTransaction;
    examine(editor, project, looks && id !== null && project.parts.has(id) ? id : null);
  }
  const { feedback, selection, document, play } = editor;
  for (const store of [overlayState(editor), feedback, selection, document, play])
    store.subscribe(update);
}

const CAPTIONS: Record<Overlay, string> = {
  structure: 'Structure',
  xray: 'X-ray',
  roles: 'Roles',
  compromise: 'Lets go',
  carried: 'Carried',
  critical: 'Critical',
  caught: 'Caught',
};

export function overlayCommand(
  overlay: Overlay,
  label: string,
  help: string,
  icon: Command['icon'],
  key: string,
): Command {
  const checked = (editor: Editor): boolean => overlayState(editor).state.overlay === overlay;
  const run = (editor: Editor): void =>
    overlayState(editor).setState({ overlay: checked(editor) ? null : overlay });
  return {
    id: `overlay.${overlay}`,
    label,
    caption: CAPTIONS[overlay],
    help,
    icon,
    keys: [key],
    enabled: isEditing,
    checked,
    run,
  };
}

export const OVERLAY_COMMANDS: readonly Command[] = [
  overlayCommand(
    'structure',
    'Structure view',
    "Ghosts the selected building's parts, and shows all its links and anchors.",
    Network,
    'C',
  ),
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
