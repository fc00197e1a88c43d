import { solidOf } from '../../../../shared/geometry/solid';
import {
  addScaled,
  AXES,
  cross,
  length,
  normalize,
  UP,
  ZERO,
  type Vec3,
} from '../../../../shared/geometry/vec3';
import type { Marker, WindZone } from '../../../../shared/project/schema/site';
import { gazeOf, headOf } from '../../../../shared/simulation';
import type { Editor, Layer } from '../../../editor';
import { batchLayer, LineBatch, type LineStyle } from '../../../viewport';
import { isSelected, shownProject, siteState } from './siteStore';

const COLORS = {
  zone: '#7fd4ff',
  player: '#5fe0a0',
  guard: '#f5c451',
  selected: '#ffa733',
  alarm: '#ff7b70',
};
/** Degrees between the points of a field of view's arc. */
const ARC_STEP = 6;

/** Wind zones as boxes with an arrow, and markers as figures. */
export function siteLayer(editor: Editor): Layer {
  const lines = new LineBatch(0.05, 0.4);

  function arrow(from: Vec3, direction: Vec3, metres: number, style: LineStyle): void {
    const tip = addScaled(from, direction, metres);
    const side = normalize(cross(direction, UP), AXES[0]);
    const neck = addScaled(tip, direction, -0.25 * metres);
    lines.line(from, tip, style);
    lines.path(
      [addScaled(neck, side, 0.14 * metres), tip, addScaled(neck, side, -0.14 * metres)],
      style,
    );
  }

  function drawZone({ position, size, velocity }: WindZone, selected: boolean): void {
    const color = selected ? COLORS.selected : COLORS.zone;
    lines.edges(solidOf({ position, size, rotation: ZERO, shape: 'box' }), {
      color,
      width: 1.5,
      dashEvery: 10,
    });
    const speed = length(velocity);
    if (speed === 0) return;
    const metres = Math.min(0.8 * Math.max(...size), 1 + 0.4 * speed);
    const direction = normalize(velocity);
    arrow(addScaled(position, direction, -metres / 2), direction, metres, { color, width: 3 });
  }

  function drawMarker(marker: Marker, selected: boolean): void {
    const style = { color: selected ? COLORS.selected : COLORS[marker.kind], width: 3 };
    const left = gazeOf(marker, 90);
    const at = (aside: number, up: number): Vec3 =>
      addScaled(addScaled(marker.position, left, aside), UP, up);
    lines.path([at(0.18, 0), at(0, 0.85), at(-0.18, 0)], style);
    lines.path([at(0.3, 0.85), at(0, 1.4), at(-0.3, 0.85)], style);
    lines.line(at(0, 0.85), at(0, 1.47), style);
    lines.circle(headOf(marker), 0.13, [left, UP], style);
    lines.circle(at(0, 0.02), 0.35, [left, gazeOf(marker)], { ...style, width: 1.5 });
    arrow(at(0, 0.02), gazeOf(marker), 0.9, { ...style, width: 2 });
    if (!selected || marker.kind !== 'guard') return;
    const steps = Math.max(1, Math.ceil(marker.fieldOfView / ARC_STEP));
    const arc = Array.from({ length: steps + 1 }, (_, i) =>
      addScaled(
        headOf(marker),
        gazeOf(marker, (i / steps - 0.5) * marker.fieldOfView),
        marker.sightRange,
      ),
    );
    lines.path([headOf(marker), ...arc, headOf(marker)], { ...style, width: 1 });
  }

  function draw(): void {
    const { windZones, markers } = shownProject(editor);
    const { selected } = siteState(editor).state;
    for (const [id, zone] of windZones) drawZone(zone, isSelected(selected, 'windZones', id));
    for (const [id, marker] of markers) drawMarker(marker, isSelected(selected, 'markers', id));
    for (const { id, sawFireAt } of editor.play.state.frame?.fire.markers ?? []) {
      const guard = markers.get(id);
      if (!guard || !sawFireAt) continue;
      lines.line(headOf(guard), sawFireAt, { color: COLORS.alarm, width: 1.5, dashEvery: 9 });
    }
  }

  function inputs(): unknown[] {
    const { windZones, markers } = shownProject(editor);
    // Every frame has new readings, but few change what is drawn.
    const seen = editor.play.state.frame?.fire.markers.map(({ sawFireAt }) => sawFireAt).join(';');
    return [windZones, markers, siteState(editor).state, seen];
  }

  return batchLayer([lines], inputs, draw);
}
