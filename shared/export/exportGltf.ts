import {
  ColorUtils,
  Document,
  Logger,
  type Accessor,
  type Material,
  type Mesh,
  type Node,
  type vec3,
} from '@gltf-transform/core';
import { scaleHull } from '../geometry/hull';
import { fromEuler } from '../geometry/quat';
import { shapeKey, unitHull, type Shaped } from '../geometry/shapes';
import type { ModelContents } from '../import/modelContents';
import { gltfIo } from '../import/gltf/readGltf';
import { sortedById } from '../project/ids';
import { CopiedArt } from './copiedArt';
import { add, ZERO, type Vec3 } from '../geometry/vec3';
import { groupByBuilding } from '../project/file/grouping';
import type { Project } from '../project/project';
import type { Part, Scenery } from '../project/schema';
import { fragmentShapesOf } from '../simulation';
import { toBase64 } from '@exodus/bytes/base64.js';
import { debrisSolid } from './debrisSolid';
import { distinctNodeNames, nodeName } from './nodeNames';

const GLASS_OPACITY = 0.35;
/** Metres. The debris shapes lie in a row out of sight. */
const DEBRIS = { spacing: 1, height: -10 };

type Solid = Shaped & { readonly size: Vec3 };

/** Makes each geometry, material and mesh once, however many parts share it. */
class Assets {
  private readonly geometries = new Map<string, Accessor[]>();
  private readonly materials = new Map<string, Material>();
  private readonly meshes = new Map<string, Mesh>();

  constructor(
    private readonly document: Document,
    private readonly project: Project,
  ) {}

  /** At its true size, so that no node needs a scale, which physics bodies dislike. */
  mesh(name: string, solid: Solid, materialId: string | null, paint?: string): Mesh {
    const geometryKey = `${shapeKey(solid)} ${solid.size.join()}`;
    return kept(this.meshes, JSON.stringify([geometryKey, materialId, paint]), () => {
      const [positions, normals, indices] = kept(this.geometries, geometryKey, () =>
        this.geometry(solid),
      );
      const primitive = this.document
        .createPrimitive()
        .setAttribute('POSITION', positions)
        .setAttribute('NORMAL', normals)
        .setIndices(indices)
        .setMaterial(materialId === null ? null : this.material(materialId, paint));
      return this.document.createMesh(nodeName(name)).addPrimitive(primitive);
    });
  }

  private geometry(solid: Solid): Accessor[] {
    const [positions, normals, indices]: number[][] = [[], [], []];
    const whole = scaleHull(unitHull(solid), solid.size);
    const faces = (whole.compound ?? [{ hull: whole, offset: ZERO }]).flatMap(({ hull, offset }) =>
      hull.faces.map(({ corners, normal }) => ({
        normal,
        corners: corners.map((corner) => add(corner, offset)),
      })),
    );
    for (const { corners, normal } of faces) {
      const first = positions.length / 3;
      corners.forEach((corner, i) => {
        positions.push(...corner);
        normals.push(...normal);
        if (i >= 2) indices.push(first, first + i - 1, first + i);
      });
    }
    const buffer = this.document.getRoot().listBuffers().at(0) ?? this.document.createBuffer();
    const accessor = (): Accessor => this.document.createAccessor('', buffer);
    return [
      accessor().setType('VEC3').setArray(new Float32Array(positions)),
      accessor().setType('VEC3').setArray(new Float32Array(normals)),
      accessor().setType('SCALAR').setArray(new Uint16Array(indices)),
    ];
  }

  private material(id: string, paint?: string): Material {
    const { color = '#ffffff', look } = this.project.materials.get(id) ?? {};
    const name = paint === undefined ? id : `${id} ${paint}`;
    return kept(this.materials, name, () => {
      const linear = ColorUtils.hexToFactor<vec3>(
        parseInt((paint ?? color).slice(1), 16),
        [0, 0, 0],
      );
      // Rounded, since the conversion's last digits differ between engines.
      const [red, green, blue] = linear.map((value) => Math.round(value * 1e4) / 1e4);
      return this.document
        .createMaterial(nodeName(name))
        .setBaseColorFactor([red, green, blue, look === 'glass' ? GLASS_OPACITY : 1])
        .setAlphaMode(look === 'glass' ? 'BLEND' : 'OPAQUE')
        .setMetallicFactor(look === 'metal' ? 1 : 0)
        .setRoughnessFactor(look === 'glass' || look === 'metal' ? 0.3 : 0.9);
    });
  }
}

function kept<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** Gives the node the artist's mesh as a child, or else a mesh of the plain shape. */
function dress(node: Node, art: Node | null, plain: () => Mesh): Node {
  return art ? node.addChild(art) : node.setMesh(plain());
}

function partNode(document: Document, assets: Assets, art: CopiedArt, part: Part): Node {
  const node = document
    .createNode(part.id)
    .setExtras({ id: part.id })
    .setTranslation([...part.position])
    .setRotation([...fromEuler(part.rotation)]);
  return dress(node, art.moduleNode(part, part.id), () =>
    assets.mesh(part.shape, part, part.material, part.color),
  );
}

function sceneryNode(
  document: Document,
  art: CopiedArt,
  { id, model, position, rotation, scale }: Scenery,
): Node {
  const node = document
    .createNode(id)
    .setExtras({ scenery: id })
    .setTranslation([...position])
    .setRotation([...fromEuler(rotation)])
    .setScale([scale, scale, scale]);
  for (const child of art.modelNodes(model)) node.addChild(child);
  return node;
}

function debrisNode(document: Document, assets: Assets, art: CopiedArt, project: Project): Node {
  const row = document.createNode('debris_shapes').setTranslation([0, DEBRIS.height, 0]);
  [...fragmentShapesOf(project)].forEach(([id, shape], i) => {
    const solid = debrisSolid(shape);
    const node = document
      .createNode(`debris_${id}`)
      .setExtras({ shape: id })
      .setTranslation([i * DEBRIS.spacing, 0, 0]);
    const own = art.moduleNode(
      { module: project.debrisShapes.get(id)?.module, size: solid.size },
      node.getName(),
    );
    row.addChild(dress(node, own, () => assets.mesh(id, solid, null)));
  });
  return row;
}

/** Godot renames a node whose name is used anywhere else in the file. Parts have first claim. */
function nameForGodot(document: Document): void {
  const isPart = (node: Node): boolean => 'id' in node.getExtras();
  const root = document.getRoot();
  const nodes = root.listNodes().sort((a, b) => Number(isPart(b)) - Number(isPart(a)));
  const named = [...nodes, ...root.listScenes()];
  const names = distinctNodeNames(named.map((item) => item.getName()));
  named.forEach((item, i) => item.setName(names[i]));
}

function gltfDocument(
  project: Project,
  models: ReadonlyMap<string, ModelContents>,
  isWanted: (part: Part) => boolean = () => true,
): Document {
  const document = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  const assets = new Assets(document, project);
  const art = new CopiedArt(document, project, models);
  const scene = document.createScene(nodeName(project.name));
  for (const { building, parts } of groupByBuilding(project)) {
    const node = document.createNode(building.id).setExtras({ building: building.id });
    for (const part of parts.filter(isWanted)) node.addChild(partNode(document, assets, art, part));
    scene.addChild(node);
  }
  for (const scenery of sortedById(project.scenery.values()))
    scene.addChild(sceneryNode(document, art, scenery));
  document.getRoot().setDefaultScene(scene.addChild(debrisNode(document, assets, art, project)));
  nameForGodot(document);
  // Two models may each have a "colormap.png".
  for (const texture of document.getRoot().listTextures()) texture.setURI('');
  return document;
}

/** The level as binary glTF, without the parts that have no model. */
export function exportArt(
  project: Project,
  models: ReadonlyMap<string, ModelContents>,
): Promise<Uint8Array> {
  return gltfIo().writeBinary(gltfDocument(project, models, (part) => part.module !== undefined));
}

/**
 * The level's geometry and debris shapes as one file: text for a `.gltf` name, else binary.
 * `models` are by id. What was made from one that is not among them is written as its plain shape.
 */
export async function exportGltf(
  project: Project,
  fileName: string,
  models: ReadonlyMap<string, ModelContents> = new Map(),
): Promise<string | Uint8Array> {
  const document = gltfDocument(project, models);
  const io = gltfIo();
  if (!fileName.toLowerCase().endsWith('.gltf')) return io.writeBinary(document);
  const { json, resources } = await io.writeJSON(document);
  for (const buffer of json.buffers ?? []) {
    buffer.uri = `data:application/octet-stream;base64,${toBase64(resources[buffer.uri ?? ''])}`;
  }
  for (const image of json.images ?? []) {
    image.uri = `data:${image.mimeType};base64,${toBase64(resources[image.uri ?? ''])}`;
  }
  return `${JSON.stringify(json)}\n`;
}
