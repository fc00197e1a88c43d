import {
  PropertyType,
  type Document,
  type Extension,
  type mat4,
  type Node,
  type Property,
} from '@gltf-transform/core';
import { AXES, mapVec3, scale, ZERO } from '../geometry/vec3';
import { compose, IDENTITY, toMatrix, type Affine } from '../import/gltf/affine';
import type { MeshNode } from '../import/gltf/sceneNodes';
import { modulesIn, type FoundModule, type ModelContents } from '../import/modelContents';
import type { Project } from '../project/project';
import type { PartFields } from '../project/schema';

/** The export has its own nodes, and its geometry is written out plain, which every importer reads. */
const NOT_COPIED = /draco|meshopt|gpu_instancing|visibility|lights_punctual/i;

/** Puts the artists' meshes into an exported file, with their own materials and textures, each once. */
export class CopiedArt {
  private readonly copies = new Map<Property, Property>();
  private readonly modules = new Map<string, Map<string, FoundModule>>();

  constructor(
    private readonly document: Document,
    private readonly project: Project,
    private readonly contents: ReadonlyMap<string, ModelContents>,
  ) {
    for (const [id, model] of contents) {
      for (const extension of model.document.getRoot().listExtensionsUsed()) {
        if (NOT_COPIED.test(extension.extensionName)) continue;
        const own = document.createExtension(
          extension.constructor as new (to: Document) => Extension,
        );
        if (extension.isRequired()) own.setRequired(true);
      }
      const found = project.models.get(id)?.as === 'scenery' ? [] : modulesIn(model).modules;
      this.modules.set(id, new Map(found.map((module) => [module.node.name, module])));
    }
  }

  /** A module at a size, about its centre. Its mesh's node is at the artist's pivot. Null if its model could not be read. */
  moduleNode(
    { module: id, size, mirrored }: Pick<PartFields, 'module' | 'size' | 'mirrored'>,
    name: string,
  ): Node | null {
    const module = this.project.modules.get(id ?? '');
    const found = module && this.modules.get(module.model)?.get(module.node);
    if (!module || !found) return null;
    const axes = AXES.map((axis, i) => scale(axis, found.size[i]));
    const node = this.meshNode(
      found.node,
      compose({ axes, origin: ZERO }, found.toCube),
      `${name} mesh`,
    );
    const [x, y, z] = mapVec3(
      size,
      (extent, i) => Math.round((extent / found.size[i]) * 1e4) / 1e4,
    );
    if (x === 1 && y === 1 && z === 1 && !mirrored) return node;
    return this.document
      .createNode(`${name} stretch`)
      .setScale([mirrored ? -x : x, y, z])
      .addChild(node);
  }

  /** Empty if its model could not be read. */
  modelNodes(id: string): Node[] {
    return (
      this.contents.get(id)?.shown.map((node) => this.meshNode(node, IDENTITY, node.name)) ?? []
    );
  }

  private meshNode({ mesh, transform }: MeshNode, then: Affine, name: string): Node {
    return this.document
      .createNode(name)
      .setMatrix(toMatrix(compose(then, transform)) as mat4)
      .setMesh(this.copy(mesh));
  }

  private readonly copy = <Kind extends Property>(source: Kind): Kind => {
    // A texture's settings belong to their material, which copies them itself.
    if (source.propertyType === PropertyType.TEXTURE_INFO) return source;
    if (source.propertyType === PropertyType.BUFFER)
      return (this.document.getRoot().listBuffers().at(0) ??
        this.document.createBuffer()) as unknown as Kind;
    if (!this.copies.has(source)) {
      const made = new (source.constructor as new (graph: unknown) => Kind)(
        this.document.getGraph(),
      );
      this.copies.set(source, made);
      made.copy(source, this.copy);
    }
    return this.copies.get(source) as Kind;
  };
}
