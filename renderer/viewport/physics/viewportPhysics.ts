import type { RapierContext } from '@react-three/rapier';
import { create } from 'zustand';

/** The viewport's own Rapier. Nothing made with it may reach the simulation, which has another. */
export type ViewportPhysics = Pick<RapierContext, 'rapier' | 'world'>;

export const useViewportPhysics = create<{ wanted: boolean; physics: ViewportPhysics | null }>(
  () => ({ wanted: false, physics: null }),
);

/** Loads the engine on first use, so that opening the editor does not wait for it. */
export function viewportPhysics(): Promise<ViewportPhysics> {
  return new Promise((resolve) => {
    const unsubscribe = useViewportPhysics.subscribe(({ physics }) => {
      if (!physics) return;
      unsubscribe();
      resolve(physics);
    });
    useViewportPhysics.setState({ wanted: true });
  });
}
