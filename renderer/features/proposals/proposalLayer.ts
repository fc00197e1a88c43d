import { IDENTITY } from '../../../shared/geometry/quat';
import { solidOf } from '../../../shared/geometry/solid';
import { length } from '../../../shared/geometry/vec3';
import type { Project } from '../../../shared/project/project';
import type { Module } from '../../../shared/project/schema';
import type { Editor, Layer, Tint } from '../../editor';
import {
  drawnScenery,
  lookOf,
  batchLayer,
  beadBetween,
  LineBatch,
  LINK_STYLES,
  SHOW_THROUGH,
  SolidBatches,
} from '../../viewport';
import { proposalState } from './proposal';

const PROPOSED: Tint = { color: '#8fd0ff', strength: 0.3 };

/** The parts that a proposal would add or change, or else the links that it would add. */
export function proposalLayer(editor: Editor): Layer {
  const solids = new SolidBatches();
  const lines = new LineBatch(SHOW_THROUGH, 0.25);

  /** In rows, where the camera is looking. */
  function drawModules(project: Project, modules: readonly Module[]): void {
    const pitch = 1.25 * Math.max(0, ...modules.map(({ size }) => Math.max(size[0], size[2])));
    const across = Math.ceil(Math.sqrt(modules.length));
    const [x, , z] = editor.camera.state.target;
    modules.forEach((module, i) => {
      const [column, row] = [i % across, Math.floor(i / across)].map(
        (at) => (at - (across - 1) / 2) * pitch,
      );
      const pose = {
        position: [x + column, module.size[1] / 2, z + row],
        rotation: IDENTITY,
      } as const;
      const look = lookOf(editor, { material: module.material, module: module.id }, project);
      solids.set(`module ${module.id}`, {
        ...look,
        shaped: { shape: 'box' },
        pose,
        size: module.size,
      });
    });
  }

  function redraw(): void {
    const { preview } = proposalState(editor).state;

    if (!preview) return;
    const partChanges = preview.changes.filter(({ table }) => table === 'parts');
    for (const { key } of partChanges) {
      const part = preview.project.parts.get(key);
      if (part)
        solids.set(key, {
          ...lookOf(editor, part, preview.project),
          shaped: part,
          pose: solidOf(part),
          size: part.size,
          tint: part.module ? null : PROPOSED,
        });
    }
    const added = preview.changes.filter(({ before }) => !before);
    for (const change of added) {
      const drawn =
        change.table === 'scenery' &&
        change.after &&
        drawnScenery(editor, preview.project, change.after);
      if (drawn) solids.set(`scenery ${change.key}`, drawn);
    }
    if (partChanges.length === 0)
      drawModules(
        preview.project,
        added.flatMap((change) => (change.table === 'modules' && change.after) || []),
      );
    for (const change of partChanges.length > 0 ? [] : preview.changes) {
      if (change.table !== 'links' || !change.after) continue;
      const [a, b] = [change.after.a, change.after.b].map((id) => preview.project.parts.get(id));
      if (!a || !b) continue;
      const style = LINK_STYLES[change.after.type];
      const bead = beadBetween(solidOf(a), solidOf(b), length(a.size) <= length(b.size));
      lines.path([a.position, bead, b.position], style);
      lines.line(bead, bead, { color: '#ffffff', width: 5 });
    }
  }

  return batchLayer([solids, lines], () => [proposalState(editor).state.preview], redraw);
}
