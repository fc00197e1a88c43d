// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- it declares untyped modules
/// <reference path="./draco.d.ts" />
import { fromBase64 } from '@exodus/bytes/base64.js';

async function dracoDecoder(): Promise<unknown> {
  const { default: create } = await import('draco3dgltf/draco_decoder_gltf_nodejs.js');
  const { default: address } = await import('draco3dgltf/draco_decoder_gltf.wasm?inline');
  return create({ wasmBinary: fromBase64(address.slice(address.indexOf(',') + 1)) });
}

/** What the glTF library needs for these extensions. Each decoder is loaded only if it is. */
export async function decodersFor(extensions: readonly string[]): Promise<Record<string, unknown>> {
  const decoders: Record<string, unknown> = {};
  if (extensions.includes('KHR_draco_mesh_compression'))
    decoders['draco3d.decoder'] = await dracoDecoder();
  if (extensions.includes('EXT_meshopt_compression')) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    decoders['meshopt.decoder'] = MeshoptDecoder;
  }
  return decoders;
}
