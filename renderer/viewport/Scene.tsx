import { useEffect, useRef } from 'react';
import { useFrame, useThree } from '@react-three/fiber';
import { useEditor, watchStores } from '../editor';
import { currentQuality } from './drawing/quality';
import { LayeredScene } from './layeredScene';

export function Scene(): null {
  const editor = useEditor();
  const scene = useThree((state) => state.scene);
  const invalidate = useThree((state) => state.invalidate);
  const layered = useRef<LayeredScene>(null);

  useEffect(() => {
    const picture = { camera: editor.camera, quality: currentQuality(editor), isClean: false };
    const created = new LayeredScene(editor, scene, picture);
    // A frame is drawn when one of these stores changes, and at no other time.
    const unsubscribe = watchStores(editor, editor.feedback, () => invalidate());
    layered.current = created;
    invalidate();
    return () => {
      unsubscribe();
      layered.current = null;
      created.dispose();
    };
  }, [editor, scene, invalidate]);

  // With a priority, fiber leaves the drawing to this callback, which can then choose the camera.
  useFrame(({ gl }) => layered.current?.draw(gl), 1);

  return null;
}
