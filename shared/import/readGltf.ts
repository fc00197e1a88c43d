import {
  BufferUtils,
  GLB_BUFFER,
  Logger,
  WebIO,
  type Document,
  type GLTF,
  type JSONDocument,
} from '@gltf-transform/core';
import { parseText } from '../project/file/parseText';
import { ImportError } from './importError';

const GLB_MAGIC = 'glTF';
const GLB_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const COMPRESSIONS = /draco|meshopt/i;

/** The JSON chunk, then the binary one if there is one. */
function chunksOf(glb: Uint8Array): Uint8Array<ArrayBuffer>[] {
  const view = new DataView(glb.buffer, glb.byteOffset, glb.byteLength);
  const cutShort = new ImportError('The GLB file is cut short. Export or copy it again.');
  if (glb.length < GLB_HEADER_BYTES + CHUNK_HEADER_BYTES) throw cutShort;
  if (view.getUint32(4, true) !== 2) throw new ImportError('Only glTF 2.0 can be imported.');
  const end = view.getUint32(8, true);
  if (end > glb.length) throw cutShort;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let at = GLB_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= end;) {
    const start = at + CHUNK_HEADER_BYTES;
    at = start + view.getUint32(at, true);
    if (at > end) throw cutShort;
    chunks.push(new Uint8Array(glb.subarray(start, at)));
  }
  if (chunks.length === 0) throw cutShort;
  return chunks;
}

function parseJson(bytes: Uint8Array): GLTF.IGLTF {
  const notGltf = new ImportError('This is not a glTF or GLB file.');
  const text = BufferUtils.decodeText(bytes);
  if (!text.includes('"asset"')) throw notGltf;
  const parsed = parseText(text);
  if (!('document' in parsed)) {
    const [{ line, column, message }] = parsed.problems;
    throw new ImportError(`Line ${line}, column ${column}: ${message}`);
  }
  const json = parsed.document as Partial<GLTF.IGLTF> | null;
  if (!json?.asset) throw notGltf;
  if (json.asset.version !== '2.0') throw new ImportError('Only glTF 2.0 can be imported.');
  return json as GLTF.IGLTF;
}

/** Leaves out all but geometry, so that a missing texture or a material extension is no obstacle. */
function geometryOf(json: GLTF.IGLTF): GLTF.IGLTF {
  const compression = json.extensionsRequired?.find((name) => COMPRESSIONS.test(name));
  if (compression) {
    throw new ImportError(
      `The meshes are compressed (${compression}). Export without compression.`,
    );
  }
  const outside = json.buffers?.find(({ uri }) => uri !== undefined && !uri.startsWith('data:'));
  if (outside) {
    throw new ImportError(
      `The geometry is in a separate file, "${outside.uri}". Export as one .glb file instead.`,
    );
  }
  const { asset, accessors, buffers, bufferViews, nodes, scene, scenes } = json;
  const meshes = json.meshes?.map(({ name, primitives }) => ({
    name,
    primitives: primitives.map(({ attributes: { POSITION }, indices }) => ({
      attributes: POSITION === undefined ? {} : ({ POSITION } as Record<string, number>),
      indices,
    })),
  }));
  const bareNodes = nodes?.map((node) => ({ ...node, camera: undefined, skin: undefined }));
  return { asset, accessors, buffers, bufferViews, meshes, nodes: bareNodes, scene, scenes };
}

/** Reads the geometry of a self-contained .gltf or .glb file. It never fetches anything. */
export function readGltf(bytes: Uint8Array): Promise<Document> {
  const isBinary = String.fromCharCode(...bytes.subarray(0, GLB_MAGIC.length)) === GLB_MAGIC;
  const chunks = isBinary ? chunksOf(bytes) : [];
  const json = geometryOf(parseJson(chunks.at(0) ?? bytes));
  const resources: JSONDocument['resources'] = chunks.length > 1 ? { [GLB_BUFFER]: chunks[1] } : {};
  return new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).readJSON({ json, resources });
}
