import type { Project } from '../../../shared/project/project';
import type { Editor } from '../../editor';
import { artState } from '../../viewport';
import { savedView } from './cameras';
import { Studio, type Size } from './studio';

export interface StillRequest extends Size {
  /** The id of a saved camera. Left out, it is the viewport's. */
  readonly camera?: string;
  /** Another project to draw from the same place, with the file that its models are found from. */
  readonly other?: { readonly project: Project; readonly path: string | null };
}

/** A PNG of the stage as it is shown now, at the best quality and without the editor's marks. */
export async function takeStill(
  editor: Editor,
  { camera, other, ...size }: StillRequest,
): Promise<Blob> {
  const view = camera === undefined ? editor.camera.state : savedView(editor.project, camera);
  const viewer = other && editor.viewerOf(other.project, other.path);
  if (viewer) artState(viewer).setState(artState(editor).state);
  const studio = new Studio(viewer ?? editor, size, 'high');
  try {
    studio.draw(view);
    const still = await new Promise<Blob | null>((resolve) => studio.canvas.toBlob(resolve));
    if (!still) throw new Error('The browser could not make the picture. Try a smaller size.');
    return still;
  } finally {
    studio.dispose();
    viewer?.dispose();
  }
}
