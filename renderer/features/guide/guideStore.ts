import { hookFor, perEditor } from '../../editor';

/** The step that is shown; past the last one, the guide is closed. Kept, so that it shows only once. */
export const guideState = perEditor((editor) => editor.savedStore('matchwood-guide', { step: 0 }));

export const useGuide = hookFor(guideState);
