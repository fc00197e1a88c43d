import { CanvasTexture } from 'three';
import { toWorld } from '../../../shared/geometry/pose';
import { rotate } from '../../../shared/geometry/quat';
import type { Vec3 } from '../../../shared/geometry/vec3';
import type { Editor, Layer, StagedPart } from '../../editor';
import { appearanceOf } from '../drawing/appearance';
import { QuadBatch, SEE_THROUGH } from '../drawing/quadBatch';

const ROW = { width: 512, height: 64 };
/** Past this many different names, signs stay blank. */
const ROWS = 32;

const VERTEX = /* glsl */ `
  attribute vec4 centre;  // xyz, atlas row
  attribute vec4 right;   // xyz, share of the row's width
  attribute vec4 up;      // xyz, brightness
  varying vec3 vSpot;
  void main() {
    vSpot = vec3(0.5 + position.x * right.w / 2.0, 1.0 - (centre.w + 0.5 - position.y / 2.0) / ${ROWS}.0, up.w);
    gl_Position = projectionMatrix * viewMatrix * vec4(centre.xyz + right.xyz * position.x + up.xyz * position.y, 1.0);
  }
`;
const FRAGMENT = /* glsl */ `
  uniform sampler2D lettering;
  varying vec3 vSpot;
  void main() { gl_FragColor = vec4(vec3(0.96, 0.87, 0.66) * vSpot.z, texture2D(lettering, vSpot.xy).a); }
`;

function isPale(color: string): boolean {
  return parseInt(color.slice(3, 5), 16) > 150;
}

/** Letters both faces of each sign with its name, in one draw call. */
export function signsLayer(editor: Editor): Layer {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: ROW.width,
    height: ROW.height * ROWS,
  });
  const pen = canvas.getContext('2d');
  const texture = new CanvasTexture(canvas);
  const quads = new QuadBatch(['centre', 'right', 'up'], {
    ...SEE_THROUGH,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    uniforms: { lettering: { value: texture } },
    renderOrder: 0,
  });
  const signs = new Set<string>();
  let rows = new Map<string, { row: number; pixels: number }>();
  let stale = true;

  function track(ids: Iterable<string> | null): void {
    if (!ids) signs.clear();
    stale ||= !ids;
    for (const id of ids ?? [...editor.stage.all()].map(({ part }) => part.id)) {
      const wasSign = signs.delete(id);
      const part = editor.stage.get(id)?.part;
      if (part?.kind === 'sign' && !part.module) signs.add(id);
      stale ||= wasSign || signs.has(id);
    }
  }

  function paintAtlas(texts: readonly string[]): void {
    if (!pen || (texts.length === rows.size && texts.every((text) => rows.has(text)))) return;
    pen.clearRect(0, 0, canvas.width, canvas.height);
    Object.assign(pen, {
      font: 'bold 56px Rockwell, Georgia, serif',
      textAlign: 'center',
      textBaseline: 'middle',
      letterSpacing: '4px',
    });
    rows = new Map();
    texts.forEach((text, row) => {
      pen.fillText(text, ROW.width / 2, (row + 0.56) * ROW.height, ROW.width - 8);
      rows.set(text, { row, pixels: Math.min(ROW.width, pen.measureText(text).width + 8) });
    });
    texture.needsUpdate = true;
  }

  function letter({ part, solid, burnt }: StagedPart): void {
    const text = rows.get(part.name ?? '');
    if (!text) return;
    const thin = part.size[0] < part.size[2] ? 0 : 2;
    const metresPerPixel = Math.min(
      (0.88 * part.size[2 - thin]) / text.pixels,
      (0.85 * part.size[1]) / ROW.height,
    );
    const brightness = (isPale(appearanceOf(editor.project, part).color) ? 0.2 : 1) * (1 - burnt);
    for (const side of [1, -1]) {
      const [out, half] = [
        side * (part.size[thin] / 2 + 0.004),
        (side * text.pixels * metresPerPixel) / 2,
      ];
      const centre: Vec3 = thin === 2 ? [0, 0, out] : [out, 0, 0];
      const right: Vec3 = thin === 2 ? [half, 0, 0] : [0, 0, -half];
      const up = rotate(solid.rotation, [0, (ROW.height * metresPerPixel) / 2, 0]);
      quads.push(
        ...toWorld(solid, centre),
        text.row,
        ...rotate(solid.rotation, right),
        text.pixels / ROW.width,
        ...up,
        brightness,
      );
    }
  }

  track(null);
  const unsubscribe = editor.stage.subscribe(track);
  return {
    objects: [quads.object],
    update() {
      if (!stale) return;
      stale = false;
      const all = [...signs].flatMap((id) => editor.stage.get(id) ?? []);
      paintAtlas([...new Set(all.map(({ part }) => part.name ?? ''))].slice(0, ROWS));
      quads.clear();
      for (const sign of all) if (editor.stage.isShown(sign)) letter(sign);
      quads.upload();
    },
    dispose() {
      unsubscribe();
      for (const owned of [quads, texture]) owned.dispose();
    },
  };
}
