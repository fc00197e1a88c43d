import {
  BackSide,
  BoxGeometry,
  Color,
  Data3DTexture,
  DataTexture,
  HalfFloatType,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  LinearFilter,
  Matrix4,
  Mesh,
  PlaneGeometry,
  RedFormat,
  ShaderMaterial,
  Vector2,
  WebGLRenderTarget,
  type Camera,
  type Scene,
  type WebGLRenderer,
} from 'three';
import {
  CHUNK_CELLS,
  CHUNK_EDGE,
  MOST_CHUNKS,
  NO_FIRE,
  secondsAt,
  TICKS_PER_STEP,
} from '../../../../shared/simulation';
import type { Editor, Layer, Picture, Quality } from '../../../editor';
import { PREMULTIPLIED, whenChanged } from '../../../viewport';
import { ATLAS_SIZE, depthFor, fillAtlas } from './brickAtlas';
import { createNoiseTexture } from './noiseTexture';
import { SolidDepth } from './solidDepth';
import { BRICK_FRAGMENT, BRICK_VERTEX, SCREEN_FRAGMENT, SCREEN_VERTEX } from './volumeShaders';

/** `resolution` is rays to each pixel of the page, along one edge. */
const MARCHING: Record<Quality, { resolution: number; cellsPerStep: number; fine: boolean }> = {
  low: { resolution: 0.34, cellsPerStep: 1, fine: false },
  medium: { resolution: 0.5, cellsPerStep: 0.5, fine: true },
  high: { resolution: 1, cellsPerStep: 0.4, fine: true },
};
/** After glass and stains, and before sparks and lines. */
const RENDER_ORDER = 7;
/** Metres above a cutaway at which flame and smoke have faded away. */
const ABOVE_THE_CUT = 1;

/** Flame, smoke and glow: rays marched through the grid's chunks, off screen, then laid over the scene. */
export function volumeLayer(editor: Editor, picture: Picture): Layer {
  const { resolution, cellsPerStep, fine } = MARCHING[picture.quality];
  const texels = new Uint32Array(ATLAS_SIZE[0] * ATLAS_SIZE[1] * ATLAS_SIZE[2]);
  const atlas = new Data3DTexture(new Uint8Array(texels.buffer), ...ATLAS_SIZE);
  atlas.minFilter = atlas.magFilter = LinearFilter;
  const wallBytes = new Uint8Array(CHUNK_CELLS * MOST_CHUNKS);
  const walls = new DataTexture(wallBytes, CHUNK_CELLS, MOST_CHUNKS, RedFormat);
  const depth = new SolidDepth();
  const marched = new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false });
  const uniforms = {
    atlas: { value: atlas },
    walls: { value: walls },
    noise: { value: null as Data3DTexture | null },
    solidDepth: { value: depth.texture },
    marched: { value: marched.texture },
    clipToView: { value: new Matrix4() },
    viewToWorld: { value: new Matrix4() },
    pixels: { value: new Vector2() },
    cellSize: { value: 1 },
    cellsPerStep: { value: cellsPerStep },
    seconds: { value: 0 },
    ceiling: { value: 0 },
  };
  const shared = { ...PREMULTIPLIED, uniforms, depthTest: false };

  const box = new BoxGeometry();
  const placements = new InstancedBufferAttribute(new Float32Array(MOST_CHUNKS * 4), 4);
  const boxes = new InstancedBufferGeometry().setIndex(box.index);
  boxes.setAttribute('position', box.attributes.position).setAttribute('brick', placements);
  const bricks = new Mesh(
    boxes,
    new ShaderMaterial({
      ...shared,
      vertexShader: BRICK_VERTEX,
      fragmentShader: BRICK_FRAGMENT,
      defines: { FINE: fine },
      side: BackSide,
    }),
  );
  const screen = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({ ...shared, vertexShader: SCREEN_VERTEX, fragmentShader: SCREEN_FRAGMENT }),
  );
  bricks.frustumCulled = screen.frustumCulled = false;
  screen.renderOrder = RENDER_ORDER;

  let fire = NO_FIRE;
  let shown: number[] = [];

  /** The whole texture is sent at each change, so it is no deeper than the fire needs. */
  function fitAtlas(needed: number): void {
    if (needed === atlas.image.depth) return;
    atlas.dispose();
    atlas.image.depth = needed;
  }

  function upload(): void {
    const { frame } = editor.play.state;
    fire = frame?.fire ?? NO_FIRE;
    shown = fillAtlas(texels, fire);
    screen.visible = shown.length > 0;
    if (!frame || !screen.visible) return;
    fitAtlas(depthFor(fire.chunkOrigins.length / 3));
    wallBytes.set(fire.walls);
    atlas.needsUpdate = walls.needsUpdate = true;
    uniforms.noise.value ??= createNoiseTexture();
    uniforms.cellSize.value = fire.cellSize;
  }

  // The gas moves in one tick of three. A blast in between shows as new cells.
  const uploadIfMoved = whenChanged(() => {
    const { frame, info } = editor.play.state;
    return [info, frame && Math.floor(frame.tick / TICKS_PER_STEP), frame?.fire.cells.length];
  }, upload);

  /** Among equal boxes on a grid, one can hide another only if its centre is nearer to the eye. */
  function placeFarToNear({ position: eye }: Camera): void {
    const { chunkOrigins, cellSize } = fire;
    const half = (cellSize * CHUNK_EDGE) / 2;
    const rows = shown.map((chunk) => {
      const [x, y, z] = chunkOrigins.subarray(chunk * 3, chunk * 3 + 3);
      const away = Math.hypot(x + half - eye.x, y + half - eye.y, z + half - eye.z);
      return { away, row: [x, y, z, chunk] };
    });
    rows.sort((a, b) => b.away - a.away).forEach(({ row }, i) => placements.set(row, i * 4));
    placements.needsUpdate = true;
    boxes.instanceCount = rows.length;
  }

  function march(gl: WebGLRenderer, scene: Scene, camera: Camera): void {
    const view = picture.camera.state;
    const [width, height] = [view.width, view.height].map((edge) => Math.ceil(edge * resolution));
    uniforms.pixels.value.set(width, height);
    uniforms.clipToView.value.copy(camera.projectionMatrixInverse);
    uniforms.viewToWorld.value.copy(camera.matrixWorld);
    uniforms.ceiling.value = (editor.view.state.cutHeight ?? 1e6) + ABOVE_THE_CUT;
    placeFarToNear(camera);

    const target = gl.getRenderTarget();
    const [clearColor, clearAlpha] = [gl.getClearColor(new Color()), gl.getClearAlpha()];
    depth.render(gl, scene, camera, width, height);
    marched.setSize(width, height);
    gl.setRenderTarget(marched);
    gl.setClearColor(0, 0);
    gl.render(bricks, camera);
    gl.setClearColor(clearColor, clearAlpha);
    gl.setRenderTarget(target);
  }
  screen.onBeforeRender = march;

  return {
    objects: [screen],
    update() {
      uploadIfMoved();
      uniforms.seconds.value = secondsAt(editor.play.state.frame?.tick ?? 0);
    },
    dispose() {
      const meshes = [bricks, screen].flatMap(({ geometry, material }) => [geometry, material]);
      for (const owned of [...meshes, atlas, walls, depth, marched, uniforms.noise.value]) {
        owned?.dispose();
      }
    },
  };
}
