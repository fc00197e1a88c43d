import { useEffect, useMemo, useRef } from 'react';
import { useFrame, useThree } from '@react-three/fiber';
import {
  Color,
  Fog,
  OrthographicCamera,
  PerspectiveCamera,
  type Camera as ThreeCamera,
} from 'three';
import {
  eyeOf,
  metresPerPixel,
  NEAR,
  orientationOf,
  ORTHOGRAPHIC_STANDOFF,
  useEditor,
  watchStores,
  type Camera,
  type Layer,
} from '../editor';
import { elevationLayer } from './layers/elevationLayer';
import { feedbackLayer, selectionLayer } from './layers/feedbackLayer';
import { groundLayer } from './layers/groundLayer';
import { linksLayer } from './layers/linksLayer';
import { partsLayer } from './layers/partsLayer';
import { sceneryLayer } from './layers/sceneryLayer';
import { signsLayer } from './layers/signsLayer';
import { HAZE, skyLayer } from './layers/skyLayer';

const LAYERS = [
  skyLayer,
  groundLayer,
  elevationLayer,
  sceneryLayer,
  partsLayer,
  signsLayer,
  linksLayer,
  feedbackLayer,
  selectionLayer,
];

interface Lenses {
  readonly perspective: PerspectiveCamera;
  readonly orthographic: OrthographicCamera;
}

function aim({ perspective, orthographic }: Lenses, camera: Camera): ThreeCamera {
  const [right, top] = [camera.width, camera.height].map(
    (pixels) => (pixels * metresPerPixel(camera)) / 2,
  );
  const lens = camera.orthographic
    ? Object.assign(orthographic, {
        left: -right,
        right,
        top,
        bottom: -top,
        near: NEAR,
        far: ORTHOGRAPHIC_STANDOFF * 2,
      })
    : Object.assign(perspective, {
        fov: camera.fieldOfView,
        aspect: right / top,
        near: Math.max(NEAR, camera.distance / 200),
        far: 2000 + camera.distance * 8,
      });
  lens.position.fromArray(eyeOf(camera));
  lens.quaternion.set(...orientationOf(camera));
  lens.updateProjectionMatrix();
  return lens;
}

export function Scene(): null {
  const editor = useEditor();
  const scene = useThree((state) => state.scene);
  const invalidate = useThree((state) => state.invalidate);
  const layers = useRef<Layer[]>([]);
  const lenses = useMemo(
    () => ({ perspective: new PerspectiveCamera(), orthographic: new OrthographicCamera() }),
    [],
  );
  const fog = useMemo(() => new Fog(HAZE), []);

  useEffect(() => {
    const created = [...LAYERS, ...editor.features.flatMap((feature) => feature.layers ?? [])].map(
      (create) => create(editor),
    );
    const objects = created.flatMap((layer) => layer.objects);
    // A frame is drawn when one of these stores changes, and at no other time.
    const unsubscribe = watchStores(editor, editor.feedback, () => invalidate());
    layers.current = created;
    Object.assign(scene, { background: new Color(HAZE), fog }).add(...objects);
    invalidate();
    return () => {
      unsubscribe();
      scene.remove(...objects);
      for (const layer of created) layer.dispose();
    };
  }, [editor, scene, invalidate, fog]);

  // With a priority, fiber leaves the drawing to this callback, which can then choose the camera.
  useFrame(({ gl }) => {
    const camera = editor.camera.state;
    fog.near = camera.orthographic ? ORTHOGRAPHIC_STANDOFF * 2 : 30 + camera.distance * 1.5;
    fog.far = fog.near + 300 + camera.distance * 3;
    for (const layer of layers.current) layer.update();
    gl.render(scene, aim(lenses, camera));
  }, 1);

  return null;
}
