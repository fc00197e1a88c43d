import { Color, DoubleSide, FrontSide, MeshLambertMaterial, Vector2, type Texture } from 'three';
import type { Finish } from '../../../shared/import/art';
import { LOOKS, type Look } from '../../../shared/project/schema';
import { addBurnMarks } from './burnMarks';
import { surfaceTexture, TILE_METRES } from './surfaceTexture';

const is = (look: Look): string => `abs(vSurface.x - ${LOOKS.indexOf(look)}.0) < 0.5`;

const VARYINGS = /* glsl */ `
  varying vec4 vPaint;    // colour, opacity
  varying vec4 vSurface;  // look, char marks, share burning, share of health lost
  varying vec4 vTint;     // colour, strength
  varying vec4 vFace;     // metres from the face's centre; half its extents
  varying vec2 vPattern;
  flat varying int vMarks;
`;

// The pattern is laid out in the part's own frame, so it travels with a falling part.
const VERTEX = /* glsl */ `
  vec3 size = vec3(length(instanceMatrix[0].xyz), length(instanceMatrix[1].xyz), length(instanceMatrix[2].xyz));
  vec3 facing = abs(normal / size);
  vec3 across = vec3(1, 0, 0);
  vec3 down = vec3(0, 1, 0);
  if (facing.y > max(facing.x, facing.z)) down = vec3(0, 0, 1);
  else if (facing.x > facing.z) across = vec3(0, 0, 1);
  vec2 extents = vec2(dot(size, across), dot(size, down));
  vec3 local = position * size;
  vFace = vec4(dot(local, across), dot(local, down), extents / 2.0);
  vPattern = vec2(dot(local + patternOrigin, across), dot(local + patternOrigin, down)) / ${TILE_METRES};
  vMarks = int(surface.y);
  vPaint = paint;
  vSurface = surface;
  vTint = tint;
  if (${is('wood')} && extents.y > extents.x && extents.x < 0.32) vPattern = vPattern.yx;
`;

// Each of these two gives the surface's colour as `base`, and its `shade`.
const TEXTURED = /* glsl */ `
  #include <color_fragment>
  vec4 base = diffuseColor * vPaint;
  float shade = 1.0;
`;

const PROCEDURAL = /* glsl */ `
  vec4 base = vPaint;
  float shade = 0.86 + 0.2 * patterns.a;
  if (${is('wood')}) shade = 1.2 * (min(vFace.z, vFace.w) < 0.16 ? patterns.g : patterns.r);
  else if (${is('stone')}) shade = 1.25 * patterns.b;
  else if (${is('metal')}) shade = 0.6 + 0.7 * patterns.a;
  else if (${is('cloth')}) shade = 0.85 + 0.15 * sin(vFace.x * 55.0);
  else if (${is('glass')}) shade = 1.0 + 0.25 * sin((vFace.x + vFace.y) * 4.0);

  // A dark rim tells one part from the next.
  vec2 pixelsToEdge = (vFace.zw - abs(vFace.xy)) / max(fwidth(vFace.xy), 1e-6);
  shade *= mix(0.68, 1.0, clamp(min(pixelsToEdge.x, pixelsToEdge.y), 0.0, 1.0));
`;

const WEAR = /* glsl */ `
  shade *= 1.0 - 0.5 * vSurface.w * smoothstep(0.6, 0.35, patterns.a);

  float charred = 0.0;
  if (vMarks != 0) charred = smoothstep(0.0, 0.3, marked(vMarks) * 1.1 - patterns.a);
  vec3 albedo = mix(base.rgb * shade, vec3(0.022, 0.019, 0.017) * shade, charred);
  diffuseColor = vec4(mix(albedo, vTint.rgb * shade, vTint.a), max(base.a, vTint.a));
  float embers = min(1.0, vSurface.z * 3.0) * charred * smoothstep(0.5, 0.36, patterns.a) * smoothstep(0.9, 0.72, patterns.g);
  // A hole's lip is ash, or glows while the part burns.
  float lip = smoothstep(-0.12, 0.0, hole) * (1.0 - vTint.a);
  diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.2), lip);
  embers = max(embers, lip * min(1.0, vSurface.z * 12.0));
  vec3 glow = vec3(1.0, 0.2, 0.01) * embers + vTint.rgb * vTint.a * 0.22;
`;

/** Adds damage, charring and tints, from the instance attributes. */
function withWear(material: MeshLambertMaterial, surface: string): MeshLambertMaterial {
  material.customProgramCacheKey = () => surface;
  material.onBeforeCompile = (shader) => {
    shader.uniforms.surfaceMap = { value: surfaceTexture() };
    shader.vertexShader = `attribute vec4 paint, surface, tint; attribute vec3 patternOrigin; ${VARYINGS}
      ${shader.vertexShader.replace('#include <begin_vertex>', `#include <begin_vertex>\n${VERTEX}`)}`;
    const fragment = shader.fragmentShader
      .replace(
        '#include <color_fragment>',
        `vec4 patterns = texture2D(surfaceMap, vPattern);\n${surface}${WEAR}`,
      )
      .replace('#include <emissivemap_fragment>', '$&\ntotalEmissiveRadiance += glow;');
    shader.fragmentShader = `uniform sampler2D surfaceMap; ${VARYINGS}\n${fragment}`;
    addBurnMarks(shader);
  };
  return material;
}

/** One material for every plain part and fragment; what each looks like is in its instance attributes. */
export function createSolidMaterial(transparent: boolean): MeshLambertMaterial {
  return withWear(new MeshLambertMaterial({ transparent, depthWrite: !transparent }), PROCEDURAL);
}

export function createArtMaterial(
  { alphaMode, alphaCutoff, doubleSided, emissive }: Finish,
  seeThrough: boolean,
  maps: Record<'map' | 'normalMap' | 'emissiveMap', Texture | null>,
): MeshLambertMaterial {
  const transparent = seeThrough || alphaMode === 'BLEND';
  const material = new MeshLambertMaterial({
    ...maps,
    transparent,
    depthWrite: !transparent,
    vertexColors: true,
    alphaTest: alphaMode === 'MASK' && !seeThrough ? alphaCutoff : 0,
    side: doubleSided ? DoubleSide : FrontSide,
    emissive: new Color().fromArray(emissive),
    // glTF's textures run downward.
    normalScale: new Vector2(1, -1),
  });
  return withWear(material, TEXTURED);
}
