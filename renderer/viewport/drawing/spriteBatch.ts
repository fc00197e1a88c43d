import type { Vec3 } from '../../../shared/geometry/vec3';
import { PREMULTIPLIED, QuadBatch } from './quadBatch';
import { surfaceTexture } from './surfaceTexture';

export interface Sprite {
  readonly position: Vec3;
  /** Metres. */
  readonly radius: number;
  /** sRGB, 0 to 1. */
  readonly color: Vec3;
  readonly opacity: number;
  /** 0 hides what is behind, as smoke does; 1 only adds light. */
  readonly glow: number;
  /** Any number: sprites with different seeds have different wisps. */
  readonly seed: number;
  /** Its height over its width. */
  readonly stretch?: number;
}

const VERTEX = /* glsl */ `
  attribute vec4 ball;   // centre, radius
  attribute vec4 ink;    // rgb, opacity
  attribute vec4 style;  // glow, seed, stretch
  varying vec4 vInk;
  varying vec4 vSpot;    // corner; glow; seed

  void main() {
    vec4 view = viewMatrix * vec4(ball.xyz, 1.0);
    view.xy += position.xy * ball.w * vec2(1.0, style.z);
    gl_Position = projectionMatrix * view;
    vInk = ink;
    vSpot = vec4(position.xy, style.xy);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D surfaceMap;
  varying vec4 vInk;
  varying vec4 vSpot;

  void main() {
    float wisp = texture2D(surfaceMap, vSpot.xy * 0.13 + vSpot.w * vec2(0.37, -0.61)).a;
    float falloff = max(0.0, 1.0 - dot(vSpot.xy, vSpot.xy));
    float cover = vInk.a * clamp(falloff * falloff * (wisp * 3.2 - 0.45), 0.0, 1.0);
    gl_FragColor = vec4(vInk.rgb * cover, cover * (1.0 - vSpot.z));
  }
`;

/** Soft puffs that face the camera, drawn in the order given and hidden by solids. */
export class SpriteBatch extends QuadBatch {
  constructor(renderOrder: number) {
    const shaders = { vertexShader: VERTEX, fragmentShader: FRAGMENT };
    const uniforms = { surfaceMap: { value: surfaceTexture() } };
    super(['ball', 'ink', 'style'], { ...PREMULTIPLIED, ...shaders, uniforms, renderOrder });
  }

  add({ position: at, radius, color: rgb, opacity, glow, seed, stretch = 1 }: Sprite): void {
    // By index, as spreading a tuple goes through its iterator.
    this.push(at[0], at[1], at[2], radius, rgb[0], rgb[1], rgb[2], opacity, glow, seed, stretch, 0);
  }
}
