import { ShaderMaterial } from 'three';
import { SPARK_FIELD, SPARK_STRIDE } from '../../../../shared/simulation';
import type { Editor, Layer } from '../../../editor';
import { QuadStream, whenChanged } from '../../../viewport';
import { PREMULTIPLIED } from './premultiplied';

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

/** The embers that the simulation carries on the air. */
export function sparksLayer(editor: Editor): Layer {
  const quads = new QuadStream(['place', 'motion']);
  const material = new ShaderMaterial({
    ...PREMULTIPLIED,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
  });
  const mesh = quads.meshWith(material, RENDER_ORDER);

  function redraw(): void {
    const sparks = editor.play.state.frame?.fire.sparks ?? [];
    quads.begin();
    for (let at = 0; at < sparks.length; at += SPARK_STRIDE) {
      const [p, v] = [at + SPARK_FIELD.position, at + SPARK_FIELD.velocity];
      const life = sparks[at + SPARK_FIELD.life];
      quads.push(
        sparks[p],
        sparks[p + 1],
        sparks[p + 2],
        life,
        sparks[v],
        sparks[v + 1],
        sparks[v + 2],
        0,
      );
    }
    quads.end();
    mesh.visible = sparks.length > 0;
  }

  return {
    objects: [mesh],
    update: whenChanged(() => [editor.play.state.frame], redraw),
    dispose: () => [quads.geometry, material].forEach((owned) => owned.dispose()),
  };
}
