import { lazy, Suspense, useEffect, useRef, type ReactElement } from 'react';
import { Canvas } from '@react-three/fiber';
import { Slot, useEditing, useEditor, usePreferences } from '../editor';
import { currentQuality, QUALITY_SETTINGS } from './drawing/quality';
import { useGraphics } from './graphics';
import { Toolbar } from './overlay/Toolbar';
import { ToolOverlay } from './overlay/ToolOverlay';
import { useViewportPhysics } from './physics/viewportPhysics';
import { Scene } from './Scene';
import { listenToViewport } from './viewportInput';

const PhysicsWorld = lazy(() => import('./physics/PhysicsWorld'));

function Picture(): ReactElement {
  const editor = useEditor();
  const quality = usePreferences(() => currentQuality(editor));
  const generation = useGraphics((state) => state.generation);
  const physicsWanted = useViewportPhysics((state) => state.wanted);
  const { shadows, antialias, pixelRatio } = QUALITY_SETTINGS[quality];
  return (
    // Keyed, because antialiasing is fixed when a WebGL context is made.
    <Canvas
      key={`${quality} ${generation}`}
      className="picture"
      frameloop="demand"
      flat
      shadows={shadows && 'percentage'}
      dpr={[1, pixelRatio]}
      // Or it measures itself, which forces a layout, whenever any list in the window scrolls.
      resize={{ scroll: false }}
      gl={{ antialias, alpha: false }}
    >
      <Scene />
      <Suspense>{physicsWanted && <PhysicsWorld />}</Suspense>
    </Canvas>
  );
}

export function Viewport(): ReactElement {
  const editor = useEditor();
  const surface = useRef<HTMLDivElement>(null);

  const playing = !useEditing();

  useEffect(() => {
    if (!surface.current) return;
    return listenToViewport(editor, surface.current);
  }, [editor]);

  return (
    <div className="panel">
      <Toolbar />
      <div className={`viewport ${playing ? 'playing' : ''}`}>
        <div
          ref={surface}
          className="surface"
          data-testid="viewport"
          role="application"
          aria-label="Viewport"
          tabIndex={0}
        >
          <Picture />
          <ToolOverlay />
        </div>
        <Slot name="overlays" />
      </div>
    </div>
  );
}
