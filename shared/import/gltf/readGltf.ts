import {
  GLB_BUFFER,
  Logger,
  WebIO,
  type Document,
  type GLTF,
  type JSONDocument,
} from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { folderOf, resolvePath } from '../../project/filePaths';
import { grouped, quote } from '../../project/names';
import { isArtFile, isModelFile } from '../../project/schema/extensions';
import { LIMITS } from '../../project/schema/limits';
import { decodersFor } from './decoders';
import { ImportError } from './importError';
import { parseGltf } from './parseGltf';

/** Takes a full path. It throws, with a message that names the file, if it cannot or may not. */
export type ReadBytes = (path: string) => Promise<Uint8Array<ArrayBuffer>>;

export interface GltfFile {
  readonly document: Document;
  /** What was left out or changed, in whole sentences. */
  readonly notes: string[];
  /** The same for textures that could not be read, which the artist can put right. */
  readonly faults: string[];
}

export function gltfIo(): WebIO {
  return new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(ALL_EXTENSIONS);
}

function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    // Some exporters write a name such as "50%.png" as it is.
    return uri;
  }
}

/** Only a relative path to a buffer or an image is followed, so that a model can name nothing else. */
function pathNamed(uri: string, model: string): string {
  const route = unescaped(uri);
  if (/^([a-z][a-z\d+.-]*:|[\\/])/i.test(route))
    throw new ImportError(
      `${quote(uri)} is not a relative path, and nothing is fetched from elsewhere.`,
    );
  if (!isArtFile(route))
    throw new ImportError(`${quote(uri)} is neither a .bin file nor an image.`);
  return resolvePath(folderOf(model), route);
}

/** From the JSON alone, so that a file past the limit is refused before anything is decoded. */
function checkSize({ accessors = [], meshes = [], nodes = [] }: GLTF.IGLTF): void {
  const countOf = (index?: number): number => accessors[index ?? -1]?.count ?? 0;
  const inMesh = meshes.map(({ primitives }) =>
    primitives.reduce((sum, { indices, attributes, mode = 4 }) => {
      const corners = countOf(indices ?? attributes.POSITION);
      return sum + (mode > 4 ? corners : corners / 3);
    }, 0),
  );
  const triangles = nodes.reduce((sum, { mesh = -1, extensions }) => {
    const instancing = extensions?.EXT_mesh_gpu_instancing as
      { attributes: Record<string, number> } | undefined;
    return (
      sum +
      (inMesh[mesh] ?? 0) * (instancing ? countOf(Object.values(instancing.attributes)[0]) : 1)
    );
  }, 0);
  const most = accessors.reduce((largest, { count }) => Math.max(largest, count / 3), triangles);
  if (most > LIMITS.triangles) {
    throw new ImportError(
      `It has ${grouped(Math.ceil(most))} triangles, past the limit of ${grouped(LIMITS.triangles)}. Decimate it, or split it into several files.`,
    );
  }
}

/** Gives notes on those that are not known, and throws if one of them is needed. */
function checkExtensions({ extensionsUsed = [], extensionsRequired = [] }: GLTF.IGLTF): string[] {
  const isUnknown = (name: string): boolean =>
    !ALL_EXTENSIONS.some(({ EXTENSION_NAME }) => EXTENSION_NAME === name);
  const needed = extensionsRequired.find(isUnknown);
  if (needed)
    throw new ImportError(
      `It needs the glTF extension ${needed}, which cannot be read. Export it without.`,
    );
  return extensionsUsed.filter(isUnknown).map((name) => `The extension ${name} was ignored.`);
}

/** A texture that is missing or unreadable is removed, so that the rest of the model still comes in. */
function checkTextures(document: Document, failures: ReadonlyMap<string, string>): string[] {
  const faults: string[] = [];
  for (const texture of document.getRoot().listTextures()) {
    const name = quote(texture.getURI() || texture.getName() || 'unnamed');
    let size: readonly number[] | null = null;
    try {
      size = texture.getImage()?.length ? texture.getSize() : null;
    } catch {
      // It is reported below.
    }
    if (size && Math.max(...size) > LIMITS.texturePixels) {
      throw new ImportError(
        `The texture ${name} is ${size.join(' × ')} pixels, past the limit of ${LIMITS.texturePixels} a side.`,
      );
    }
    if (size) continue;
    faults.push(
      `The texture ${name} was left out. ${failures.get(texture.getURI()) ?? 'It is not an image that can be read.'}`,
    );
    texture.dispose();
  }
  return faults;
}

async function documentOf(path: string, read: ReadBytes, bytes: Uint8Array): Promise<GltfFile> {
  const { json, binary } = parseGltf(bytes);
  const notes = checkExtensions(json);
  checkSize(json);
  const resources: JSONDocument['resources'] = binary ? { [GLB_BUFFER]: binary } : {};
  const outside = (list: readonly { uri?: string }[] = []): Set<string> =>
    new Set(list.flatMap(({ uri }) => (uri === undefined || uri.startsWith('data:') ? [] : uri)));
  const readNamed = async (uri: string): ReturnType<ReadBytes> =>
    read(pathNamed(uri, path)).catch((cause: Error) => {
      throw new ImportError(cause.message, { cause });
    });
  for (const uri of outside(json.buffers)) resources[uri] = await readNamed(uri);
  const failures = new Map<string, string>();
  for (const uri of outside(json.images)) {
    resources[uri] = await readNamed(uri).catch(({ message }: Error) => {
      failures.set(uri, message);
      return new Uint8Array();
    });
  }
  const io = gltfIo().registerDependencies(await decodersFor(json.extensionsUsed ?? []));
  const document = await io.readJSON({ json, resources });
  return { document, notes, faults: checkTextures(document, failures) };
}

/** Reads a .glb or .gltf file with the files that it names. */
export async function readGltf(path: string, read: ReadBytes): Promise<GltfFile> {
  if (!isModelFile(path)) throw new ImportError('Only .glb and .gltf files can be imported.');
  const bytes = await read(path);
  return documentOf(path, read, bytes).catch((cause: unknown) => {
    if (cause instanceof ImportError) throw cause;
    throw new ImportError('The file is damaged: it refers to data that is not in it.', { cause });
  });
}
