import { PCFShadowMap, Scene, WebGLRenderer } from 'three';
import type { Camera, Editor, Quality } from '../../editor';
import { Store } from '../../ui';
import { LayeredScene, QUALITY_SETTINGS } from '../../viewport';
import type { View } from './cameras';

/** Pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

const EDGE = { least: 16, most: 8192 };

/** Why a picture cannot be that many pixels wide or high; null if it can. */
export function edgeFault(pixels: number | undefined): string | null {
  const fits = pixels && Number.isInteger(pixels) && pixels >= EDGE.least && pixels <= EDGE.most;
  return fits ? null : `A picture is from ${EDGE.least} to ${EDGE.most} whole pixels each way.`;
}

/** Draws the stage without the editor's marks, on a canvas of its own. Dispose of it after. */
export class Studio {
  private readonly gl: WebGLRenderer;
  private readonly camera: Store<Camera>;
  private readonly scene: LayeredScene;

  constructor(
    editor: Editor,
    private readonly size: Size,
    quality: Quality,
  ) {
    const { width, height } = size;
    const fault = edgeFault(width) ?? edgeFault(height);
    if (fault) throw new Error(fault);
    const { antialias, shadows } = QUALITY_SETTINGS[quality];
    this.gl = new WebGLRenderer({ antialias, preserveDrawingBuffer: true });
    this.gl.setSize(width, height, false);
    Object.assign(this.gl.shadowMap, { enabled: shadows, type: PCFShadowMap });
    this.camera = new Store({ ...editor.camera.state, width, height });
    const picture = { camera: this.camera, quality, isClean: true };
    this.scene = new LayeredScene(editor, new Scene(), picture);
  }

  get canvas(): HTMLCanvasElement {
    return this.gl.domElement;
  }

  draw(view: View): void {
    const { width, height } = this.size;
    this.camera.setState({ ...view, width, height });
    this.scene.draw(this.gl);
    const context = this.gl.getContext();
    // A driver that is short of memory gives a smaller picture, or none, and no error.
    if (context.drawingBufferWidth < width || context.drawingBufferHeight < height)
      throw new Error(`The graphics driver cannot draw ${width} × ${height}. Try a smaller size.`);
  }

  dispose(): void {
    this.scene.dispose();
    this.gl.dispose();
    this.gl.forceContextLoss();
  }
}
