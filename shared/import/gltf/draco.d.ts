declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function createDecoder(options: { wasmBinary: Uint8Array }): Promise<unknown>;
}

declare module 'draco3dgltf/draco_decoder_gltf.wasm?inline' {
  /** A data: address, in Base64. */
  const address: string;
  export default address;
}
