import { projectState, type Editor, type Layer } from '../../editor';
import { batchLayer, LineBatch } from '../../viewport';

export const collisionState = projectState({ shown: false });

/** The hulls that imported parts collide with. */
export function collisionLayer(editor: Editor): Layer {
  const lines = new LineBatch(0.3, 0.25);
  const isShown = (): boolean => collisionState(editor).state.shown;
  return batchLayer(
    [lines],
    () => [isShown() && editor.stage.version],
    () => {
      for (const staged of isShown() ? editor.stage.all() : []) {
        const { module, hulls } = staged.part;
        if ((module ?? hulls) && editor.stage.isShown(staged))
          lines.edges(staged.solid, { color: '#3fe0a0', width: 1.5 });
      }
    },
  );
}
