import { GreaterDepth, LessEqualDepth, Vector2 } from 'three';
import { toWorld } from '../../../shared/geometry/pose';
import { convexSolids, type Solid } from '../../../shared/geometry/solid';
import { addScaled, type Vec3 } from '../../../shared/geometry/vec3';
import { QuadBatch, SEE_THROUGH } from './quadBatch';

export interface LineStyle {
  /** As `#rrggbb`. */
  readonly color: string;
  /** Pixels. */
  readonly width: number;
  /** Pixels from one dash to the next; left out, the line is solid. */
  readonly dashEvery?: number;
  readonly dashShare?: number;
}

const VERTEX = /* glsl */ `
  attribute vec4 start;  // xyz, width
  attribute vec4 end;    // xyz, dash period
  attribute vec4 ink;    // rgb, dash share
  uniform vec2 screen;
  uniform float showThrough;
  varying vec4 vInk;
  varying vec4 vShape;   // pixels along and across; length; half width
  varying float vPeriod;

  vec4 toClip(vec3 view) {
    vec4 clip = projectionMatrix * vec4(view, 1.0);
    vec4 nearer = projectionMatrix * vec4(view.xy, min(view.z + showThrough, -0.11), 1.0);
    return vec4(clip.xy / clip.w, nearer.z / nearer.w, 1.0);
  }

  void main() {
    vec3 a = (viewMatrix * vec4(start.xyz, 1.0)).xyz;
    vec3 b = (viewMatrix * vec4(end.xyz, 1.0)).xyz;
    if (a.z > -0.11 && b.z > -0.11) { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); return; }
    if (a.z > -0.11) a = mix(a, b, (-0.11 - a.z) / (b.z - a.z));
    if (b.z > -0.11) b = mix(b, a, (-0.11 - b.z) / (a.z - b.z));
    vec4 from = toClip(a);
    vec4 to = toClip(b);
    vec2 run = (to.xy - from.xy) * screen / 2.0;
    float pixels = length(run);
    vec2 along = pixels > 1e-3 ? run / pixels : vec2(1.0, 0.0);
    float margin = start.w / 2.0 + 1.5;
    gl_Position = position.x < 0.0 ? from : to;
    gl_Position.xy += (along * position.x + vec2(-along.y, along.x) * position.y) * margin * 2.0 / screen;
    vShape = vec4(position.x < 0.0 ? -margin : pixels + margin, position.y * margin, pixels, start.w / 2.0);
    vInk = ink;
    vPeriod = end.w;
  }
`;

// A dark outline keeps any colour legible on sand, sky or timber.
const FRAGMENT = /* glsl */ `
  uniform float opacity;
  varying vec4 vInk;
  varying vec4 vShape;
  varying float vPeriod;

  void main() {
    float beyond = max(max(-vShape.x, vShape.x - vShape.z), 0.0);
    if (vPeriod > 0.0) beyond = max(beyond, abs(mod(vShape.x + vPeriod / 2.0, vPeriod) - vPeriod / 2.0) - vPeriod * vInk.a / 2.0);
    float outside = length(vec2(beyond, vShape.y)) - vShape.w;
    float core = clamp(0.5 - outside, 0.0, 1.0);
    gl_FragColor = vec4(vInk.rgb * core, opacity * max(core, 0.5 * clamp(1.5 - outside, 0.0, 1.0)));
  }
`;

const CIRCLE_SEGMENTS = 48;
const ON_TOP_OF_SMOKE = 20;

/** Lines of constant width on screen. Those behind a solid are drawn faintly. */
export class LineBatch extends QuadBatch {
  /** @param showThrough metres behind a surface within which a line still counts as in front */
  constructor(showThrough: number, hiddenOpacity: number, shownOpacity = 1) {
    const screen = { value: new Vector2() };
    const passes = [hiddenOpacity, shownOpacity].map((opacity, i) => ({
      ...SEE_THROUGH,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: { screen, showThrough: { value: showThrough }, opacity: { value: opacity } },
      depthFunc: [GreaterDepth, LessEqualDepth][i],
      renderOrder: ON_TOP_OF_SMOKE + i,
    }));
    super(['start', 'end', 'ink'], ...passes);
    for (const mesh of this.object.children) mesh.onBeforeRender = (gl) => gl.getSize(screen.value);
  }

  /** From a point to itself, it is a round dot. */
  line(from: Vec3, to: Vec3, { color, width, dashEvery = 0, dashShare = 0.5 }: LineStyle): void {
    const rgb = parseInt(color.slice(1), 16);
    const [red, green, blue] = [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
    this.push(...from, width, ...to, dashEvery, red / 255, green / 255, blue / 255, dashShare);
  }

  path(points: readonly Vec3[], style: LineStyle): void {
    for (let i = 1; i < points.length; i++) this.line(points[i - 1], points[i], style);
  }

  /** In the plane of two perpendicular unit vectors. */
  circle(centre: Vec3, radius: number, [u, v]: readonly [Vec3, Vec3], style: LineStyle): void {
    this.path(circlePoints(centre, radius, u, v), style);
  }

  edges(solid: Solid, style: LineStyle): void {
    if (solid.hull.compound) return convexSolids(solid).forEach((one) => this.edges(one, style));
    const { faces, vertices } = solid.hull;
    for (const { corners } of faces) {
      corners.forEach((corner, i) => {
        const next = corners[(i + 1) % corners.length];
        // Each edge belongs to two faces, in opposite directions.
        if (vertices.indexOf(corner) < vertices.indexOf(next))
          this.line(toWorld(solid, corner), toWorld(solid, next), style);
      });
    }
  }
}

/** The last point repeats the first. */
export function circlePoints(centre: Vec3, radius: number, u: Vec3, v: Vec3): Vec3[] {
  return Array.from({ length: CIRCLE_SEGMENTS + 1 }, (_, i) => {
    const angle = (2 * Math.PI * i) / CIRCLE_SEGMENTS;
    return addScaled(addScaled(centre, u, radius * Math.cos(angle)), v, radius * Math.sin(angle));
  });
}
