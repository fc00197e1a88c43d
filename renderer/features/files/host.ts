import type { HostResult } from '../../../shared/host';

/** The value, or else an exception with the host's message. */
export async function required<Value>(call: Promise<HostResult<Value>>): Promise<Value> {
  const result = await call;
  if (!result.ok) throw new Error(result.message);
  return result.value;
}
