import { useEffect, type ReactElement } from 'react';
import { Physics, useRapier } from '@react-three/rapier';
import { GRAVITY } from '../../../shared/simulation';
import { useEditor } from '../../editor';
import { physicsState } from './viewportPhysics';

function Publish(): null {
  const editor = useEditor();
  const { rapier, world } = useRapier();
  useEffect(() => {
    physicsState(editor).setState({ physics: { rapier, world } });
    return () => physicsState(editor).setState({ physics: null });
  }, [editor, rapier, world]);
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
