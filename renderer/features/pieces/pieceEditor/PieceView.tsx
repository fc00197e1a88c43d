import { useEffect, useRef, useState, type ReactElement } from 'react';
import { centreOf, unionOf } from '../../../../shared/geometry/bounds';
import { boundsOf, solidOf } from '../../../../shared/geometry/solid';
import { distance, type Vec3 } from '../../../../shared/geometry/vec3';
import type { Piece } from '../../../../shared/project/schema';
import { HOME_CAMERA, orbited, useEditor, usePreviewTick, type Camera } from '../../../editor';
import { drawProps } from './drawProps';
import type { DropResult, Prop } from './dropTest';

const SIZE = { width: 400, height: 300 };
const DEGREES_PER_PIXEL = 0.5;
const ORBIT_KEYS = new Map([
  ['ArrowLeft', [15, 0]],
  ['ArrowRight', [-15, 0]],
  ['ArrowUp', [0, -15]],
  ['ArrowDown', [0, 15]],
]);

interface PieceViewProps {
  readonly piece: Piece;
  readonly fixture: number;
  readonly colliders: readonly Vec3[];
  /** Played once, in place of the piece at rest. */
  readonly drop: DropResult | null;
}

export function PieceView({ piece, fixture, colliders, drop }: PieceViewProps): ReactElement {
  const editor = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [turned, setTurned] = useState<Camera>({ ...HOME_CAMERA, ...SIZE, pitch: -22 });
  const tick = usePreviewTick(drop?.scenes);

  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    const bounds = unionOf(piece.fixtures.map(boundsOf));
    const span = distance(bounds.min, bounds.max);
    const gridStep = span / 3;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    if (drop) {
      const camera: Camera = { ...turned, target: [0, span / 2, 0], distance: 1.5 + 2.5 * span };
      drawProps(editor, pen, camera, {
        props: drop.scenes[tick],
        chosen: null,
        colliders: [],
        floor: 0,
        gridStep: 0.15 + gridStep,
      });
      return;
    }
    const { material, color, fixtures } = piece;
    const props = fixtures.map((one): Prop => ({
      ...solidOf(one),
      shaped: one,
      size: one.size,
      material,
      color,
    }));
    const camera = { ...turned, target: centreOf(bounds), distance: 0.15 + 1.5 * span };
    drawProps(editor, pen, camera, {
      props,
      chosen: fixtures.length > 1 ? fixture : null,
      colliders,
      floor: bounds.min[1],
      gridStep,
    });
  }, [editor, piece, fixture, colliders, drop, tick, turned]);

  return (
    <canvas
      ref={canvas}
      role="img"
      tabIndex={0}
      aria-label="Piece view"
      title="Drag, or use the arrow keys, to turn it."
      width={SIZE.width * devicePixelRatio}
      height={SIZE.height * devicePixelRatio}
      style={SIZE}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ buttons, movementX, movementY }) => {
        if (buttons)
          setTurned(
            orbited(turned, -movementX * DEGREES_PER_PIXEL, -movementY * DEGREES_PER_PIXEL),
          );
      }}
      onKeyDown={({ key }) => {
        const turn = ORBIT_KEYS.get(key);
        if (turn) setTurned(orbited(turned, turn[0], turn[1]));
      }}
    />
  );
}
