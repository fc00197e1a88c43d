import { BufferUtils, type GLTF } from '@gltf-transform/core';
import { parseText } from '../../project/file/parseText';
import { ImportError } from './importError';

const GLB_MAGIC = 'glTF';
const GLB_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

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
  if (text.startsWith('version https://git-lfs'))
    throw new ImportError('This is a Git LFS pointer, not the model. Run git lfs pull.');
  if (!text.includes('"asset"') || !/^\s*[{/]/.test(text)) throw notGltf;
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

/** The JSON of a .gltf or .glb file, and a .glb's own buffer. */
export function parseGltf(bytes: Uint8Array): {
  json: GLTF.IGLTF;
  binary?: Uint8Array<ArrayBuffer>;
} {
  if (BufferUtils.decodeText(bytes.subarray(0, 4)) !== GLB_MAGIC) return { json: parseJson(bytes) };
  const [text, binary] = chunksOf(bytes);
  return { json: parseJson(text), binary };
}
