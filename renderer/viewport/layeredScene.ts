import {
  Color,
  Fog,
  OrthographicCamera,
  PerspectiveCamera,
  type Camera as ThreeCamera,
  type Scene,
  type WebGLRenderer,
} from 'three';
import {
  eyeOf,
  metresPerPixel,
  NEAR,
  orientationOf,
  ORTHOGRAPHIC_STANDOFF,
  type Camera,
  type Editor,
  type Layer,
  type Picture,
} from '../editor';
import { elevationLayer } from './layers/elevationLayer';
import { feedbackLayer, selectionLayer } from './layers/feedbackLayer';
import { groundLayer } from './layers/groundLayer';
import { linksLayer } from './layers/linksLayer';
import { partsLayer } from './layers/partsLayer';
import { sceneryLayer } from './layers/sceneryLayer';
import { signsLayer } from './layers/signsLayer';
import { HAZE, skyLayer } from './layers/skyLayer';

const WORLD_LAYERS = [skyLayer, groundLayer, sceneryLayer, partsLayer, signsLayer];
const LAYERS = [elevationLayer, linksLayer, feedbackLayer, selectionLayer];

interface Lenses {
  readonly perspective: PerspectiveCamera;
  readonly orthographic: OrthographicCamera;
}

function aim({ perspective, orthographic }: Lenses, camera: Camera): ThreeCamera {
  const [right, top] = [camera.width, camera.height].map(
    (pixels) => (pixels * metresPerPixel(camera)) / 2,
  );
  const lens = camera.orthographic
    ? Object.assign(orthographic, {
        left: -right,
        right,
        top,
        bottom: -top,
        near: NEAR,
        far: ORTHOGRAPHIC_STANDOFF * 2,
      })
    : Object.assign(perspective, {
        fov: camera.fieldOfView,
        aspect: right / top,
        near: Math.max(NEAR, camera.distance / 200),
        far: 2000 + camera.distance * 8,
      });
  lens.position.fromArray(eyeOf(camera));
  lens.quaternion.set(...orientationOf(camera));
  lens.updateProjectionMatrix();
  return lens;
}

/** Fills a scene with the layers that a picture has, and draws it. */
export class LayeredScene {
  private readonly layers: readonly Layer[];
  private readonly fog = new Fog(HAZE);
  private readonly lenses: Lenses = {
    perspective: new PerspectiveCamera(),
    orthographic: new OrthographicCamera(),
  };

  constructor(
    editor: Editor,
    private readonly scene: Scene,
    private readonly picture: Picture,
  ) {
    this.layers = [{ worldLayers: WORLD_LAYERS, layers: LAYERS }, ...editor.features]
      .flatMap(({ worldLayers = [], layers = [] }) => [
        ...worldLayers,
        ...(picture.isClean ? [] : layers),
      ])
      .map((create) => create(editor, picture));
    Object.assign(scene, { background: new Color(HAZE), fog: this.fog });
    scene.add(...this.layers.flatMap(({ objects }) => objects));
  }

  draw(gl: WebGLRenderer): void {
    const { fog } = this;
    const camera = this.picture.camera.state;
    fog.near = camera.orthographic ? ORTHOGRAPHIC_STANDOFF * 2 : 30 + camera.distance * 1.5;
    fog.far = fog.near + 300 + camera.distance * 3;
    for (const layer of this.layers) layer.update();
    gl.render(this.scene, aim(this.lenses, camera));
  }

  dispose(): void {
    this.scene.remove(...this.layers.flatMap(({ objects }) => objects));
    for (const layer of this.layers) layer.dispose();
  }
}
