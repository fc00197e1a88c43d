import { hookFor, perEditor, projectState, type Editor } from '../../editor';

export const FRAME_RATES = [15, 30, 60];

export const shotSettings = perEditor((editor) =>
  editor.savedStore('matchwood-pictures', { width: 1920, height: 1080, framesPerSecond: 30 }),
);
export const useShotSettings = hookFor(shotSettings);

/** The id of the saved camera that pictures are taken with; null for the viewport's. */
export const shotCamera = projectState<{ id: string | null }>({ id: null });

/** A camera that has been deleted gives way to the viewport's. */
export function chosenCamera(editor: Editor): string | undefined {
  return editor.project.cameras.find(({ id }) => id === shotCamera(editor).state.id)?.id;
}
