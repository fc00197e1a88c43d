import { fromBase64 } from '@exodus/bytes/base64.js';
import { COMPILED } from './compiled.js';

/** The functions in assembly/, which describes them. Lists are given by their first byte. */
interface Kernels {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  firstFreeByte(): number;
  assemble(
    values: number,
    firsts: number,
    rows: number,
    places: number,
    blocks: number,
    ends: number,
  ): void;
  factorise(values: number, firsts: number, rows: number, columns: number): void;
}

// Every host has it, but its types come only with the DOM's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernels };
};

const PAGE_BYTES = 65_536;
const BLOCK_BYTES = 288;
/** A memory cannot shrink, so one larger than this is not kept for the next call. */
const MOST_BYTES_KEPT = 256 * PAGE_BYTES;

let compiled: object | undefined;
/** Only a workbench: nothing in it outlives a call. */
let kept: Kernels | undefined;

/**
 * The L·D·Lᵀ of the sum of the springs' W·Wᵀ. `firsts` has each column's first block and then the
 * count of blocks, and `rows` each block's row. `places` and `blocks` are the springs' ends.
 */
export function factorise(
  firsts: Int32Array,
  rows: Int32Array,
  places: Int32Array,
  blocks: Float64Array,
): Float64Array {
  compiled ??= new WebAssembly.Module(fromBase64(COMPILED));
  const kernels = kept ?? new WebAssembly.Instance(compiled).exports;
  const valuesAt = 16 * Math.ceil(kernels.firstFreeByte() / 16);
  const blocksAt = valuesAt + rows.length * BLOCK_BYTES;
  const firstsAt = blocksAt + blocks.byteLength;
  const rowsAt = firstsAt + firsts.byteLength;
  const placesAt = rowsAt + rows.byteLength;
  const missing = placesAt + places.byteLength - kernels.memory.buffer.byteLength;
  if (missing > 0) kernels.memory.grow(Math.ceil(missing / PAGE_BYTES));
  const { buffer } = kernels.memory;
  kept = buffer.byteLength <= MOST_BYTES_KEPT ? kernels : undefined;

  const values = new Float64Array(buffer, valuesAt, (blocksAt - valuesAt) / 8).fill(0);
  new Float64Array(buffer, blocksAt, blocks.length).set(blocks);
  new Int32Array(buffer, firstsAt, firsts.length).set(firsts);
  new Int32Array(buffer, rowsAt, rows.length).set(rows);
  new Int32Array(buffer, placesAt, places.length).set(places);
  kernels.assemble(valuesAt, firstsAt, rowsAt, placesAt, blocksAt, places.length);
  kernels.factorise(valuesAt, firstsAt, rowsAt, firsts.length - 1);
  return values.slice();
}
