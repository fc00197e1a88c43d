import { fromBase64 } from '@exodus/bytes/base64.js';
import type { HostResult } from '../../../shared/host';
import type { ReadBytes } from '../../../shared/import/gltf/readGltf';
import type { Editor } from '../../editor';

/** The value, or else an exception with the host's message. */
export async function required<Value>(call: Promise<HostResult<Value>>): Promise<Value> {
  const result = await call;
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

export function artReader({ host }: Editor): ReadBytes {
  return async (path) => fromBase64(await required(host.storage.readArt(path)));
}
