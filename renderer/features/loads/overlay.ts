import { roleOf } from '../../../shared/project/derived';
import type { Project } from '../../../shared/project/project';
import { hookFor, projectState, type Editor, type Tint } from '../../editor';
import { remembered } from '../../ui';
import { snapshotOf } from './playLoads';
import { loadedProject, shownLoad } from './shownLoads';

export const loadOverlayState = projectState({ shown: false });
export const useLoadOverlay = hookFor(loadOverlayState);

/** Finer at the low end, where a sound building's links are. */
export const BANDS = [
  { below: 0.02, color: '#3d5fa8', label: 'under 2%' },
  { below: 0.1, color: '#35b4d9', label: '2 to 10%' },
  { below: 0.25, color: '#4fd08a', label: '10 to 25%' },
  { below: 0.49, color: '#f2dc4b', label: '25 to 50%' },
  { below: 0.8, color: '#ff9a2e', label: '50 to 80%' },
  { below: Infinity, color: '#ff3b47', label: 'over 80%: breaks at 100%' },
] as const;

export function colorOf(utilisation: number): string {
  return (BANDS.find(({ below }) => utilisation < below) ?? BANDS[0]).color;
}

/** Links that carry less are not drawn, or they would hide the ones that matter. */
const LEAST_DRAWN = BANDS[0].below;

interface Colouring {
  readonly links: ReadonlyMap<string, string>;
  readonly parts: ReadonlyMap<string, Tint>;
}

/** It reads the snapshots through the editor. They are arguments so that a new one is noticed. */
const colouringOf = remembered(
  (...[project, editor]: [Project, Editor, ...unknown[]]): Colouring => {
    const links = new Map<string, string>();
    const worst = new Map<string, number>();
    for (const [key, link] of project.links) {
      const utilisation = shownLoad(editor, link)?.utilisation;
      if (utilisation === undefined) continue;
      if (utilisation >= LEAST_DRAWN) links.set(key, colorOf(utilisation));
      for (const id of [link.a, link.b]) worst.set(id, Math.max(utilisation, worst.get(id) ?? 0));
    }
    const parts = new Map<string, Tint>();
    for (const [id, utilisation] of worst) {
      const opacity = roleOf(project, id) === 'frame' ? 1 : 0.2;
      parts.set(id, { color: colorOf(utilisation), strength: 0.85, opacity });
    }
    return { links, parts };
  },
);

/** Null while the overlay is off. The same record until the loads change. */
export function colouring(editor: Editor): Colouring | null {
  if (!loadOverlayState(editor).state.shown) return null;
  const project = loadedProject(editor);
  const snapshots = [...project.buildings.keys()].map((id) => snapshotOf(editor, id));
  return colouringOf(project, editor, ...snapshots);
}

const withSelected = remembered(
  ({ links }: Colouring, editor: Editor, selected: ReadonlySet<string>) => {
    const colors = new Map(links);
    for (const key of selected) {
      const link = editor.project.links.get(key);
      const load = link && shownLoad(editor, link);
      if (load) colors.set(key, colorOf(load.utilisation));
    }
    return colors;
  },
);

/** A selected link is drawn however little it carries, and so needs its colour too. */
export function linkColours(editor: Editor): ReadonlyMap<string, string> | null {
  const shown = colouring(editor);
  return shown && withSelected(shown, editor, editor.selection.state.links);
}
