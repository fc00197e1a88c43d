import { Physics, useRapier } from '@react-three/rapier';
import { useEffect, type ReactElement } from 'react';
import { GRAVITY } from '../../../shared/simulation';
import { useViewportPhysics } from './viewportPhysics';

function Publish(): null {
  const { rapier, world } = useRapier();
  useEffect(() => {
    useViewportPhysics.setState({ physics: { rapier, world } });
    return () => useViewportPhysics.setState({ physics: null });
  }, [rapier, world]);
  return null;
}

/** Paused, because the tools that use it step it themselves. */
export default function PhysicsWorld(): ReactElement {
  return (
    <Physics paused gravity={[0, -GRAVITY, 0]}>
      <Publish />
    </Physics>
  );
}
