import {
  DepthTexture,
  Mesh,
  MeshBasicMaterial,
  ShaderMaterial,
  WebGLRenderTarget,
  type Camera,
  type Material,
  type Object3D,
  type Scene,
  type WebGLRenderer,
} from 'three';
import { withHoles } from '../../../viewport';

/** The three.js layer on which the things that hide fire are put. */
const SOLIDS_LAYER = 7;

function hidesFire(object: Object3D): boolean {
  if (!(object instanceof Mesh)) return false;
  const material = object.material as Material;
  return material.depthWrite && !material.transparent && !(material instanceof ShaderMaterial);
}

/** The depth of the scene's opaque solids, as a texture. */
export class SolidDepth {
  readonly texture = new DepthTexture(1, 1);
  private readonly target = new WebGLRenderTarget(1, 1, { depthTexture: this.texture });
  private readonly material = withHoles(new MeshBasicMaterial({ colorWrite: false, fog: false }));

  /** Leaves its own target current. */
  render(gl: WebGLRenderer, scene: Scene, camera: Camera, width: number, height: number): void {
    scene.traverseVisible((object) => {
      if (hidesFire(object)) object.layers.enable(SOLIDS_LAYER);
    });
    const { mask } = camera.layers;
    const { overrideMaterial } = scene;
    camera.layers.set(SOLIDS_LAYER);
    scene.overrideMaterial = this.material;
    this.target.setSize(width, height);
    gl.setRenderTarget(this.target);
    gl.render(scene, camera);
    scene.overrideMaterial = overrideMaterial;
    camera.layers.mask = mask;
  }

  dispose(): void {
    for (const owned of [this.target, this.texture, this.material]) owned.dispose();
  }
}
