import { vectorAt } from '../../../../shared/geometry/vec3';
import { NO_FIRE, SPARK_FIELD, SPARK_STRIDE } from '../../../../shared/simulation';
import type { Editor, Layer } from '../../../editor';
import { batchLayer, PREMULTIPLIED, QuadBatch } from '../../../viewport';

const RENDER_ORDER = 8;

// A streak along its motion, which stays a pixel or two wide however far away it is.
const VERTEX = /* glsl */ `
  attribute vec4 place;   // position, life
  attribute vec4 motion;  // velocity
  varying vec3 vSpot;     // corner, life

  void main() {
    vec4 view = viewMatrix * vec4(place.xyz, 1.0);
    vec2 travel = (mat3(viewMatrix) * motion.xyz).xy * 0.02 + 1e-5;
    vec2 along = normalize(travel);
    float radius = max(0.012, 0.0045 * (projectionMatrix * view).w / projectionMatrix[1][1]);
    view.xy += (travel + along * radius) * position.x + vec2(-along.y, along.x) * radius * position.y;
    gl_Position = projectionMatrix * view;
    vSpot = vec3(position.xy, place.w);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec3 vSpot;

  void main() {
    float cover = max(0.0, 1.0 - dot(vSpot.xy, vSpot.xy)) * smoothstep(0.0, 0.2, vSpot.z);
    vec3 color = mix(vec3(1.2, 0.25, 0.0), vec3(1.3, 0.85, 0.25), vSpot.z * cover);
    gl_FragColor = vec4(color, 0.8) * cover;
  }
`;

const PASS = { ...PREMULTIPLIED, vertexShader: VERTEX, fragmentShader: FRAGMENT };

/** The embers that the simulation carries on the air. */
export function sparksLayer({ play }: Editor): Layer {
  const quads = new QuadBatch(['place', 'motion'], { ...PASS, renderOrder: RENDER_ORDER });

  function draw(): void {
    const { sparks } = play.state.frame?.fire ?? NO_FIRE;
    for (let at = 0; at < sparks.length; at += SPARK_STRIDE) {
      const position = vectorAt(sparks, at + SPARK_FIELD.position);
      const velocity = vectorAt(sparks, at + SPARK_FIELD.velocity);
      quads.push(...position, sparks[at + SPARK_FIELD.life], ...velocity, 0);
    }
  }

  return batchLayer([quads], () => [play.state.frame], draw);
}
