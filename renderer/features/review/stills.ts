import { toBase64 } from '@exodus/bytes/base64.js';
import { displayName } from '../../../shared/project/project';
import type { Still } from '../../../shared/review/reviewPage';
import type { Editor } from '../../editor';
import { takeStill, type StillRequest } from '../shots';

const SIZE = { width: 1280, height: 720 };

/** From each saved camera, or else of the view. `other` is drawn too, and kept if it looks different. */
export async function stillsOf(editor: Editor, other: StillRequest['other']): Promise<Still[]> {
  const { cameras } = editor.project;
  const stills: Still[] = [];
  for (const camera of cameras.length > 0 ? cameras : [undefined]) {
    const pngs: string[] = [];
    for (const shown of other ? [undefined, other] : [undefined]) {
      const picture = await takeStill(editor, { camera: camera?.id, other: shown, ...SIZE });
      pngs.push(toBase64(new Uint8Array(await picture.arrayBuffer())));
    }
    stills.push({ name: camera ? displayName(camera) : 'The view', pngs: [...new Set(pngs)] });
  }
  return stills;
}
