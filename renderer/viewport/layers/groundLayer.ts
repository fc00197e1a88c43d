import {
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  Vector3,
} from 'three';
import { isEditing, type Editor, type Layer, type Picture } from '../../editor';
import { surfaceTexture } from '../drawing/surfaceTexture';

const TOWARD_SUN = new Vector3(-0.42, 0.62, 0.66).normalize();
const SHADOW_PIXELS = 2048;

const GROUND = /* glsl */ `
  diffuseColor.rgb *= 0.87 + 0.26 * texture2D(surfaceMap, vGround / 23.0).a;
  vec2 metresPerPixel = max(fwidth(vGround), 1e-6);
  float blur = max(metresPerPixel.x, metresPerPixel.y);
  vec2 toMetre = abs(fract(vGround + 0.5) - 0.5) / metresPerPixel;
  vec2 toFive = abs(fract(vGround / 5.0 + 0.5) - 0.5) * 5.0 / metresPerPixel;
  float fine = max(0.0, 1.0 - min(toMetre.x, toMetre.y)) * smoothstep(0.22, 0.03, blur);
  float coarse = max(0.0, 1.0 - min(toFive.x, toFive.y)) * smoothstep(1.0, 0.1, blur);
  diffuseColor.rgb *= 1.0 - gridStrength * (0.2 * fine + 0.22 * coarse);
  vec2 onAxis = gridStrength * 0.55 * max(vec2(0.0), 1.2 - abs(vGround) / metresPerPixel);
  diffuseColor.rgb = mix(mix(diffuseColor.rgb, vec3(0.7, 0.08, 0.06), onAxis.y), vec3(0.06, 0.2, 0.7), onAxis.x);
`;

/** The sand with its grid of metres, and the light that falls on it. */
export function groundLayer(editor: Editor, picture: Picture): Layer {
  const gridStrength = { value: 1 };
  const material = new MeshLambertMaterial({
    color: '#cfae80',
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 1,
  });
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { gridStrength, surfaceMap: { value: surfaceTexture() } });
    shader.vertexShader = `varying vec2 vGround;\n${shader.vertexShader.replace('#include <begin_vertex>', '#include <begin_vertex>\nvGround = (modelMatrix * vec4(position, 1.0)).xz;')}`;
    shader.fragmentShader = `varying vec2 vGround; uniform float gridStrength; uniform sampler2D surfaceMap;\n${shader.fragmentShader.replace('#include <color_fragment>', GROUND)}`;
  };
  const ground = new Mesh(new PlaneGeometry(1, 1, 32, 32).rotateX(-Math.PI / 2), material);
  ground.receiveShadow = true;
  // Last of the opaque things, so that no time goes on sand that a building covers.
  ground.renderOrder = 1;

  const sun = new DirectionalLight('#fff0d8', 2.1);
  sun.castShadow = true;
  sun.shadow.mapSize.set(SHADOW_PIXELS, SHADOW_PIXELS);
  sun.shadow.radius = 2;

  return {
    objects: [ground, sun, sun.target, new HemisphereLight('#dfe8f5', '#c9a880', 1.65)],
    update() {
      const { target, distance } = picture.camera.state;
      gridStrength.value = picture.isClean ? 0 : isEditing(editor) ? 1 : 0.3;
      ground.visible = editor.project.settings.ground;
      ground.position.set(target[0], 0, target[2]);
      ground.scale.setScalar(Math.max(1200, distance * 12));
      // Shadows cover what the camera is looking at, and move in steps so that their edges do not shimmer.
      const reach = 2 ** Math.ceil(Math.log2(Math.max(16, distance * 0.7)));
      sun.target.position
        .fromArray(target)
        .divideScalar(reach / 8)
        .round()
        .multiplyScalar(reach / 8);
      sun.position.copy(sun.target.position).addScaledVector(TOWARD_SUN, reach * 2);
      sun.shadow.normalBias = (reach * 3) / SHADOW_PIXELS;
      Object.assign(sun.shadow.camera, {
        left: -reach,
        right: reach,
        top: reach,
        bottom: -reach,
        far: reach * 4,
      }).updateProjectionMatrix();
    },
    dispose: () => [ground.geometry, material, sun].forEach((owned) => owned.dispose()),
  };
}
