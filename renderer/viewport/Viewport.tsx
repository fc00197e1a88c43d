import { Canvas } from '@react-three/fiber';
import { lazy, Suspense, useEffect, useRef, useState, type ReactElement } from 'react';
import { features } from '../features/feature';
import { ProposalCard } from '../proposals/ProposalCard';
import { useGraphics } from '../features/files/graphics';
import { usePlay } from '../play/playStore';
import { usePreferences } from '../stores/preferences';
import { useSelection } from '../stores/selection';
import { clickToSelect } from '../tools/select/selectTool';
import type { ScreenPoint } from './camera/camera';
import { Compass } from './overlay/Compass';
import { ContextMenu } from './overlay/ContextMenu';
import { CutSlider } from './overlay/CutSlider';
import { LinkTypePicker } from './overlay/LinkTypePicker';
import { Toolbar } from './overlay/Toolbar';
import { ToolOverlay } from './overlay/ToolOverlay';
import { useViewportPhysics } from './physics/viewportPhysics';
import { selectableAlong } from './picking';
import { currentQuality, QUALITY_SETTINGS } from './quality';
import { Scene } from './Scene';
import { listenToViewport } from './viewportInput';

const PhysicsWorld = lazy(() => import('./physics/PhysicsWorld'));

function Picture(): ReactElement {
  const quality = usePreferences(currentQuality);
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
      gl={{ antialias, alpha: false }}
    >
      <Scene />
      <Suspense>{physicsWanted && <PhysicsWorld />}</Suspense>
    </Canvas>
  );
}

export function Viewport(): ReactElement {
  const surface = useRef<HTMLDivElement>(null);
  const [menuAt, setMenuAt] = useState<ScreenPoint | null>(null);
  const playing = usePlay((state) => state.phase !== 'editing');

  useEffect(() => {
    if (!surface.current) return;
    return listenToViewport(surface.current, (pointer) => {
      const id = selectableAlong(pointer.ray).at(0)?.staged.part.id;
      if (id === undefined || !useSelection.getState().parts.has(id)) clickToSelect(pointer);
      setMenuAt(pointer.at);
    });
  }, []);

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
        {features()
          .flatMap(({ overlays }) => overlays ?? [])
          .map((Added, i) => (
            <Added key={i} />
          ))}
        {!playing && <LinkTypePicker />}
        <ProposalCard />
        <Compass />
        <CutSlider />
        {menuAt && <ContextMenu at={menuAt} onClose={() => setMenuAt(null)} />}
      </div>
    </div>
  );
}
