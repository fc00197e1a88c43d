import type { RapierContext } from '@react-three/rapier';
import { hookFor, sessionState, type Editor } from '../../editor';

/** The viewport's own Rapier. Nothing made with it may reach the simulation, which has another. */
export type ViewportPhysics = Pick<RapierContext, 'rapier' | 'world'>;

export const physicsState = sessionState<{ wanted: boolean; physics: ViewportPhysics | null }>({
  wanted: false,
  physics: null,
});
export const useViewportPhysics = hookFor(physicsState);

/** Loads the engine on first use, so that opening the editor does not wait for it. */
export function viewportPhysics(editor: Editor): Promise<ViewportPhysics> {
  return new Promise((resolve) => {
    const unsubscribe = physicsState(editor).subscribe(({ physics }) => {
      if (!physics) return;
      unsubscribe();
      resolve(physics);
    });
    physicsState(editor).setState({ wanted: true });
  });
}
