import {
  BackSide,
  Color,
  CylinderGeometry,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { Random } from '../../../shared/simulation';
import { eyeOf, type Editor, type Layer, type Picture } from '../../editor';

export const HAZE = '#ecd3ae';
const ZENITH = new Color('#5f97c9');
const LOW_SKY = new Color('#b4cbd6');
const ROCK = new Color('#b9775a');
const RADIUS = 900;
const MESAS = 26;

function painted(
  geometry: BufferGeometry,
  colorAt: (height: number, facingSun: number) => Color,
): BufferGeometry {
  const { position, normal } = geometry.attributes;
  const colors = Array.from({ length: position.count }, (_, i) =>
    colorAt(position.getY(i), normal.getX(i)).toArray(),
  );
  return geometry.setAttribute('color', new Float32BufferAttribute(colors.flat(), 3));
}

function dome(): BufferGeometry {
  return painted(new SphereGeometry(RADIUS, 24, 48), (height) => {
    const up = Math.max(0, height / RADIUS);
    return new Color(HAZE).lerp(LOW_SKY, Math.min(1, up * 7)).lerp(ZENITH, Math.min(1, up * 2));
  });
}

function mesas(): BufferGeometry {
  const random = new Random(7, 'mesas');
  const all = Array.from({ length: MESAS }, (_, i) => {
    const [width, height] = [random.between(14, 60), random.between(12, 42)];
    const bearing = ((i + random.next()) / MESAS) * 2 * Math.PI;
    const cliff = new CylinderGeometry(width * 0.9, width, height, 7).translate(0, height / 2, 0);
    const scree = new CylinderGeometry(width, width + height * 1.3, height * 0.5, 7).translate(
      0,
      height * 0.25,
      0,
    );
    return mergeGeometries([cliff, scree])
      .rotateY(random.between(0, 6))
      .translate(Math.cos(bearing) * 750, 0, Math.sin(bearing) * 750);
  });
  return painted(mergeGeometries(all), (height, facingSun) =>
    new Color(HAZE).lerp(ROCK, Math.min(1, height / 26) * (0.5 - 0.16 * facingSun)),
  );
}

/** A backdrop that travels with the eye, so it is always on the horizon. */
export function skyLayer(_editor: Editor, picture: Picture): Layer {
  const options = { vertexColors: true, fog: false, depthWrite: false };
  const meshes = [
    new Mesh(dome(), new MeshBasicMaterial({ ...options, side: BackSide })),
    new Mesh(mesas(), new MeshBasicMaterial(options)),
  ];
  meshes.forEach((mesh, i) => (mesh.renderOrder = i - meshes.length));
  const backdrop = new Group().add(...meshes);
  return {
    objects: [backdrop],
    update() {
      const camera = picture.camera.state;
      backdrop.visible = !camera.orthographic;
      backdrop.position.fromArray(eyeOf(camera));
    },
    dispose: () =>
      meshes.forEach(({ geometry, material }) =>
        [geometry, material].forEach((owned) => owned.dispose()),
      ),
  };
}
