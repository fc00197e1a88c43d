import type { Terrain } from '../../geometry/terrain';
import type { Vec3 } from '../../geometry/vec3';
import { sortedById } from '../../project/ids';
import type { Project } from '../../project/project';
import { burnableSchema, type BurnableMaterial } from '../../project/schema';
import type { Marker, WindZone } from '../../project/schema/site';
import { terrainOf } from '../../project/terrain';

export interface FireOptions {
  readonly seed: number;
  /** Metres. */
  readonly cellSize: number;
  /** m/s. */
  readonly wind: Vec3;
  readonly oil: BurnableMaterial;
  /** These two are in order of id. */
  readonly windZones?: readonly WindZone[];
  readonly markers?: readonly Marker[];
  /** The ids of the materials that a guard can see through. */
  readonly clearMaterials?: ReadonlySet<string>;
  readonly terrain?: Terrain;
}

export function fireOptionsOf(project: Project, seed: number): FireOptions {
  return {
    seed,
    terrain: terrainOf(project),
    cellSize: project.settings.cellSize,
    wind: project.settings.wind,
    oil: project.burnables.get('oil') ?? burnableSchema.parse({}),
    windZones: sortedById(project.windZones.values()),
    markers: sortedById(project.markers.values()),
    clearMaterials: new Set(project.materials.filter(({ look }) => look === 'glass').keys()),
  };
}
