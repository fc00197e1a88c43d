import { vectorAt } from '../../../../shared/geometry/vec3';
import { NO_FIRE, STAIN_FIELD, STAIN_KINDS, STAIN_STRIDE } from '../../../../shared/simulation';
import type { Editor, Layer } from '../../../editor';
import { batchLayer, PREMULTIPLIED, QuadBatch } from '../../../viewport';

const RENDER_ORDER = 4;

const VERTEX = /* glsl */ `
  attribute vec4 place;   // position, width
  attribute vec4 facing;  // normal, kind + amount / 2
  varying vec4 vSpot;     // corner, kind, amount
  varying vec3 vWorld;
  varying float vGrazing;

  void main() {
    vec3 normal = facing.xyz;
    vec3 across = normalize(cross(normal, abs(normal.y) > 0.9 ? vec3(0, 0, 1) : vec3(0, 1, 0)));
    float kind = floor(facing.w);
    // Puddles overlap to make one pool. A wet patch must not overhang its part.
    float radius = place.w * (kind == ${STAIN_KINDS.indexOf('wet')}.0 ? 0.7 : 1.0);
    vWorld = place.xyz + normal * 0.008 + (across * position.x + cross(normal, across) * position.y) * radius;
    vSpot = vec4(position.xy, kind, 2.0 * fract(facing.w));
    vGrazing = 1.0 - abs(dot(normal, normalize(cameraPosition - vWorld)));
    gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec4 vSpot;
  varying vec3 vWorld;
  varying float vGrazing;

  void main() {
    vec2 edge = 1.0 - smoothstep(0.5, 1.0, abs(vSpot.xy));
    vec4 ink = vec4(0.05, 0.11, 0.2, 0.7 * sqrt(vSpot.w) * edge.x * edge.y);
    // These shares add up to 1 between neighbouring puddles, so that a pool is even.
    vec2 share = 1.0 - smoothstep(0.0, 1.0, abs(vSpot.xy));
    float pool = share.x * share.y * sqrt(vSpot.w);
    vec3 sky = vec3(0.6, 0.72, 0.85) * vGrazing * vGrazing;
    if (vSpot.z > ${STAIN_KINDS.indexOf('oil')}.0 - 0.5) {
      float film = 5.0 * (sin(vWorld.x * 3.1 + sin(vWorld.z * 4.0)) + sin(vWorld.z * 2.3));
      ink = vec4(vec3(0.07, 0.055, 0.05) + 0.02 * sin(film + vec3(0, 2, 4)) + 0.15 * sky, 3.0 * pool);
    } else if (vSpot.z > ${STAIN_KINDS.indexOf('water')}.0 - 0.5) {
      ink = vec4(vec3(0.14, 0.27, 0.4) + 0.45 * sky, 0.8 * pool);
    }
    gl_FragColor = vec4(ink.rgb, 1.0) * (1.0 - exp(-ink.a));
  }
`;

const PASS = { ...PREMULTIPLIED, vertexShader: VERTEX, fragmentShader: FRAGMENT };

/** Puddles of oil and water, and surfaces that are still wet. */
export function stainsLayer({ play, view }: Editor): Layer {
  const quads = new QuadBatch(['place', 'facing'], { ...PASS, renderOrder: RENDER_ORDER });

  function draw(): void {
    const { stains } = play.state.frame?.fire ?? NO_FIRE;
    for (let at = 0; at < stains.length; at += STAIN_STRIDE) {
      const position = vectorAt(stains, at + STAIN_FIELD.position);
      if (position[1] > (view.state.cutHeight ?? Infinity)) continue;
      const normal = vectorAt(stains, at + STAIN_FIELD.normal);
      const look = stains[at + STAIN_FIELD.kind] + stains[at + STAIN_FIELD.amount] / 2;
      quads.push(...position, stains[at + STAIN_FIELD.width], ...normal, look);
    }
  }

  return batchLayer([quads], () => [play.state.frame, view.state.cutHeight], draw);
}
