import type { Editor, Quality } from '../../editor';

export const QUALITY_SETTINGS: Record<
  Quality,
  { shadows: boolean; antialias: boolean; pixelRatio: number }
> = {
  low: { shadows: false, antialias: false, pixelRatio: 1 },
  medium: { shadows: true, antialias: false, pixelRatio: 1 },
  high: { shadows: true, antialias: true, pixelRatio: 2 },
};

// eslint-disable-next-line no-restricted-syntax -- A fact about the machine, not about a session.
let detected: Quality | null = null;

/** Low when the browser draws in software, and otherwise high. */
function detectQuality(): Quality {
  const gl = document.createElement('canvas').getContext('webgl2');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = String(info && gl?.getParameter(info.UNMASKED_RENDERER_WEBGL));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name) ? 'low' : 'high';
}

export function currentQuality(editor: Editor): Quality {
  const { quality } = editor.preferences.state;
  return quality === 'auto' ? (detected ??= detectQuality()) : quality;
}
