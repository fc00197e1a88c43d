import { CustomBlending, OneFactor, OneMinusSrcAlphaFactor } from 'three';

/** For a shader whose colour is already multiplied by its cover, so that it can both hide and shine. */
export const PREMULTIPLIED = {
  transparent: true,
  depthWrite: false,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
} as const;
