import type { Editor } from '../../editor';
import { savedView } from './cameras';
import { Studio, type Size } from './studio';

export interface StillRequest extends Size {
  /** The id of a saved camera. Left out, it is the viewport's. */
  readonly camera?: string;
}

/** A PNG of the stage as it is shown now, at the best quality and without the editor's marks. */
export async function takeStill(editor: Editor, { camera, ...size }: StillRequest): Promise<Blob> {
  const view = camera === undefined ? editor.camera.state : savedView(editor.project, camera);
  const studio = new Studio(editor, size, 'high');
  try {
    studio.draw(view);
    const still = await new Promise<Blob | null>((resolve) => studio.canvas.toBlob(resolve));
    if (!still) throw new Error('The browser could not make the picture. Try a smaller size.');
    return still;
  } finally {
    studio.dispose();
  }
}
