import { CHUNK_EDGE, DEGREES_PER_STEP, SMOKE_DIMMING } from '../../../../shared/simulation';
import { BRICK_EDGE, BRICKS_PER_STACK } from './brickAtlas';

export const BRICK_VERTEX = /* glsl */ `
  attribute vec4 brick;  // its lowest corner; its chunk
  uniform float cellSize;
  flat varying vec4 vBrick;

  void main() {
    vBrick = brick;
    vec3 corner = brick.xyz + (position + 0.5) * cellSize * ${CHUNK_EDGE}.0;
    gl_Position = projectionMatrix * viewMatrix * vec4(corner, 1.0);
  }
`;

/** Marches each pixel's ray through one brick, as far as the first solid. Colours are sRGB. */
export const BRICK_FRAGMENT = /* glsl */ `
  precision highp sampler3D;
  uniform sampler3D atlas, noise;
  uniform sampler2D walls, solidDepth;
  uniform mat4 clipToView, viewToWorld;
  uniform vec2 pixels;
  uniform float cellSize, cellsPerStep, seconds, ceiling;
  flat varying vec4 vBrick;

  const float EDGE = ${CHUNK_EDGE}.0;
  const float DEGREES = ${255 * DEGREES_PER_STEP}.0;
  const vec3 COOL_FLAME = vec3(1.0, 0.2, 0.0), HOT_FLAME = vec3(1.0, 0.8, 0.0);
  const vec3 SMOKE = vec3(0.2), FIRELIGHT = vec3(1.0, 0.42, 0.08);
  // The share of what is behind that a metre of full flame hides.
  const float FLAME_DIMMING = 4.5;

  vec3 inView(vec2 uv, float depth) {
    vec4 view = clipToView * vec4(vec3(uv, depth) * 2.0 - 1.0, 1.0);
    return view.xyz / view.w;
  }

  // Flame, smoke, temperature and glow. The point is in cells from the brick's corner.
  vec4 gasAt(vec3 point) {
    vec3 first = vec3(0.0, mod(vBrick.w, ${BRICKS_PER_STACK}.0), floor(vBrick.w / ${BRICKS_PER_STACK}.0));
    return textureLod(atlas, (first * ${BRICK_EDGE}.0 + point + 1.0) / vec3(textureSize(atlas, 0)), 0.0);
  }

  // A wall lies somewhere between two cells' centres. Past the centre on that side, only what both
  // cells hold is shown, so nothing shows through a wall and a post in the flames leaves no gap.
  vec4 gasOnThisSide(vec3 point, vec4 blended) {
    ivec3 cell = ivec3(clamp(point, 0.0, EDGE - 0.5));
    ivec2 place = ivec2(cell.x + (cell.y + cell.z * ${CHUNK_EDGE}) * ${CHUNK_EDGE}, vBrick.w);
    int closed = int(texelFetch(walls, place, 0).r * 255.0 + 0.5) & 63;
    if (closed == 0) return blended;
    vec3 offset = point - vec3(cell) - 0.5;
    ivec3 sides = ivec3(0, 2, 4) + ivec3(step(0.0, offset));
    vec3 walled = vec3((ivec3(closed) >> sides) & 1);
    vec3 centred = point - offset * walled;
    vec4 own = gasAt(centred);
    vec3 past = abs(offset) * walled;
    vec4 both = min(own, 1.5 * gasAt(centred + sign(offset) * walled));
    return mix(own, both, smoothstep(0.0, 0.2, max(past.x, max(past.y, past.z))));
  }

  vec4 noiseAt(vec3 point) {
    return textureLod(noise, point, 0.0) - 0.5;
  }

  // Colour, and how much of what is behind a metre of it hides.
  vec4 flameAt(vec3 world, vec4 gas, vec3 swirl) {
    vec3 rising = (world + swirl * 0.45) * vec3(0.42, 0.13, 0.42) - vec3(0.0, seconds * 0.36, 0.0);
    float tongues = noiseAt(rising).g;
    #ifdef FINE
      tongues += 0.4 * noiseAt(rising * 2.3 - vec3(0.0, seconds * 0.3, 0.0)).b;
    #endif
    // Even the fiercest flame has gaps, through which the timbers show.
    float depth = 0.5 * sqrt(gas.x) - 0.43 + tongues;
    float heat = smoothstep(100.0, 550.0, gas.z * DEGREES);
    float core = smoothstep(0.0, 0.2, depth) * (0.55 + 0.45 * heat);
    vec3 color = mix(COOL_FLAME, HOT_FLAME, core) + vec3(0.0, 0.12, 0.45) * core * core * core;
    float body = smoothstep(-0.01, 0.05, depth) * smoothstep(0.0, 0.04, gas.x);
    return vec4(color * 1.15, FLAME_DIMMING * body * (0.3 + 2.0 * core));
  }

  vec4 smokeAt(vec4 gas, vec4 billow) {
    float density = max(0.0, gas.y * (1.1 + 4.0 * billow.r) - 0.04 + 0.12 * billow.r);
    // Thin smoke lets the sun through, and the top of each billow catches it.
    float daylight = max(0.3, 1.0 + 2.2 * billow.a + 0.5 * exp(-5.0 * gas.y));
    vec3 color = SMOKE * daylight + FIRELIGHT * gas.w * (0.9 - 1.2 * billow.a);
    return vec4(color, ${SMOKE_DIMMING.toFixed(2)} * 0.6 * density * (1.0 - 0.8 * sqrt(gas.x)));
  }

  void main() {
    vec2 uv = gl_FragCoord.xy / pixels;
    vec3 near = inView(uv, 0.0);
    vec3 toSolid = inView(uv, texture2D(solidDepth, uv).r) - near;
    vec3 origin = (viewToWorld * vec4(near, 1.0)).xyz;
    vec3 ray = mat3(viewToWorld) * normalize(toSolid);
    ray += vec3(equal(ray, vec3(0.0))) * 1e-7;

    // From here on, lengths are in cells.
    vec3 start = (origin - vBrick.xyz) / cellSize;
    float solid = min(length(toSolid), ray.y < 0.0 && origin.y > 0.0 ? -origin.y / ray.y : 1e9) / cellSize;
    vec3 toLow = -start / ray, toHigh = (EDGE - start) / ray;
    vec3 entries = min(toLow, toHigh), exits = max(toLow, toHigh);
    float entry = max(0.0, max(entries.x, max(entries.y, entries.z)));
    float exit = min(exits.x, min(exits.y, exits.z));
    float end = min(exit, solid);
    if (end <= entry) discard;

    // Every brick on a ray steps in the same rhythm, and each pixel starts elsewhere to hide it.
    float jitter = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    float along = (ceil(entry / cellsPerStep - jitter) + jitter) * cellsPerStep;
    vec3 light = vec3(0.0);
    float clear = 1.0;
    for (; along < end && clear > 0.02; along += cellsPerStep) {
      vec3 point = start + ray * along;
      vec4 gas = gasAt(point);
      if (gas.x + gas.y < 0.015) continue;
      gas = gasOnThisSide(point, gas);
      vec3 world = vBrick.xyz + point * cellSize;
      vec4 billow = noiseAt(world * 0.1 - vec3(0.0, seconds * 0.13, 0.0));
      vec4 smoke = smokeAt(gas, billow);
      vec4 flame = gas.x > 0.0 ? flameAt(world, gas, billow.gab) : vec4(0.0);
      float dimming = smoke.a + flame.a;
      float cover = (1.0 - exp(-dimming * cellsPerStep * cellSize)) * smoothstep(0.0, 1.0, ceiling - world.y);
      light += clear * cover * (smoke.rgb * smoke.a + flame.rgb * flame.a) / max(dimming, 1e-5);
      clear *= 1.0 - cover;
    }

    // The glow of the air just in front of a solid lights it.
    float lit = solid - 0.6;
    if (lit >= entry && lit < exit) {
      vec3 point = start + ray * lit;
      float glow = gasOnThisSide(point, gasAt(point)).w;
      float flicker = 1.0 + noiseAt((vBrick.xyz + point * cellSize) * 0.05 + seconds * 0.3).g;
      light += clear * FIRELIGHT * 0.3 * smoothstep(0.04, 0.4, glow) * flicker;
    }
    gl_FragColor = vec4(light, 1.0 - clear);
  }
`;

export const SCREEN_VERTEX = /* glsl */ `
  varying vec2 vUv;

  void main() {
    vUv = uv;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }
`;

/** Lays the marched picture over the scene. Blending neighbours smooths away each pixel's jitter. */
export const SCREEN_FRAGMENT = /* glsl */ `
  uniform sampler2D marched;
  uniform vec2 pixels;
  varying vec2 vUv;

  void main() {
    vec2 reach = vec2(0.5, 0.35) / pixels;
    gl_FragColor = 0.5 * (texture2D(marched, vUv + reach) + texture2D(marched, vUv - reach));
  }
`;
