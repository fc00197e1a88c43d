import { usePreferences, type Quality } from '../stores/preferences';

export const QUALITY_SETTINGS: Record<
  Quality,
  { shadows: boolean; antialias: boolean; pixelRatio: number }
> = {
  low: { shadows: false, antialias: false, pixelRatio: 1 },
  medium: { shadows: true, antialias: false, pixelRatio: 1 },
  high: { shadows: true, antialias: true, pixelRatio: 2 },
};

let detected: Quality | null = null;

/** Low when the browser draws in software, and otherwise high. */
function detectQuality(): Quality {
  const gl = document.createElement('canvas').getContext('webgl2');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = String(info && gl?.getParameter(info.UNMASKED_RENDERER_WEBGL));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name) ? 'low' : 'high';
}

export function currentQuality(): Quality {
  const { quality } = usePreferences.getState();
  return quality === 'auto' ? (detected ??= detectQuality()) : quality;
}
