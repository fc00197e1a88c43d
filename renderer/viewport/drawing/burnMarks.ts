import type { Material } from 'three';
import { CHAR_GRID } from '../../../shared/simulation';

const GRID = `vec2(${CHAR_GRID.long}, ${CHAR_GRID.wide})`;

const VARYINGS = /* glsl */ `
  varying vec2 vChar;     // place in the grid of marks
  varying vec2 vSheet;    // metres along the longest axis and the middle one
  flat varying int vHoles;
`;

const VERTEX = /* glsl */ `
  vHoles = 0;
  #ifdef USE_INSTANCING
  {
    vec3 size = vec3(length(instanceMatrix[0].xyz), length(instanceMatrix[1].xyz), length(instanceMatrix[2].xyz));
    // The longest axis and the middle one, with ties settled as the fire settles them.
    vec3 longest = size.z >= max(size.x, size.y) - 1e-4 ? vec3(0, 0, 1) : size.y >= size.x - 1e-4 ? vec3(0, 1, 0) : vec3(1, 0, 0);
    vec3 thinnest = size.x <= min(size.y, size.z) + 1e-4 ? vec3(1, 0, 0) : size.y <= size.z + 1e-4 ? vec3(0, 1, 0) : vec3(0, 0, 1);
    vec3 middle = 1.0 - longest - thinnest;
    vChar = (vec2(dot(position, longest), dot(position, middle)) + 0.5) * ${GRID} - 0.5;
    vSheet = vec2(dot(position * size, longest), dot(position * size, middle));
    vHoles = int(holes);
  }
  #endif
`;

const FUNCTIONS = /* glsl */ `
  float markAt(int marks, ivec2 square) {
    ivec2 at = clamp(square, ivec2(0), ivec2(${GRID}) - 1);
    return float((marks >> (at.x * ${CHAR_GRID.wide} + at.y)) & 1);
  }

  // From 0 to 1, blended between the squares.
  float marked(int marks) {
    ivec2 square = ivec2(floor(vChar));
    vec2 within = fract(vChar);
    return mix(
      mix(markAt(marks, square), markAt(marks, square + ivec2(1, 0)), within.x),
      mix(markAt(marks, square + ivec2(0, 1)), markAt(marks, square + ivec2(1, 1)), within.x),
      within.y);
  }

  // Above 0 in a hole. A ragged border always stays, since the part may still hold things up.
  float burntAway() {
    if (vHoles == 0) return -1.0;
    vec2 waves = sin(vSheet * 13.0 + 2.0 * sin(vSheet.yx * 7.0)) + 0.5 * sin(vSheet.yx * 37.0 + 3.0 * sin(vSheet * 23.0));
    vec2 toEdge = min(vChar + 0.5, ${GRID} - 0.5 - vChar);
    return min(marked(vHoles), 3.0 * min(toEdge.x, toEdge.y)) - 0.5 + 0.1 * (waves.x + waves.y);
  }
`;

type Shader = Parameters<Material['onBeforeCompile']>[0];

/** Gives a shader `marked(marks)`, and cuts out the holes of its instances. `hole` is below 0 elsewhere. */
export function addBurnMarks(shader: Shader): void {
  const vertex = shader.vertexShader.replace('#include <begin_vertex>', `$&\n${VERTEX}`);
  const fragment = shader.fragmentShader.replace(
    '#include <clipping_planes_fragment>',
    '$&\nfloat hole = burntAway();\nif (hole > 0.0) discard;',
  );
  shader.vertexShader = `attribute float holes; ${VARYINGS}\n${vertex}`;
  shader.fragmentShader = `${VARYINGS} ${FUNCTIONS}\n${fragment}`;
}

/** For a material that draws only the depth of solids, so that it too sees through their holes. */
export function withHoles<Depth extends Material>(material: Depth): Depth {
  material.onBeforeCompile = addBurnMarks;
  return material;
}
