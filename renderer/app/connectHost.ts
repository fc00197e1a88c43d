import {
  HOST_BRIDGE,
  HOST_GONE,
  remoteStorage,
  STORAGE_ROUTE,
  type Host,
  type StorageCall,
} from '../../shared/host';

/** The desktop shell's bridge if there is one, and otherwise the server that sent this page. */
export function connectHost(): Host {
  const bridge = (globalThis as { [HOST_BRIDGE]?: Host })[HOST_BRIDGE];
  return bridge ?? { storage: remoteStorage(post), desktop: null };
}

async function post(call: StorageCall): Promise<unknown> {
  // The page's address holds the server's token, so a relative address carries it along.
  const response = await fetch(new URL(STORAGE_ROUTE, location.href), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(call),
  }).catch((cause: unknown) => {
    throw new Error(HOST_GONE, { cause });
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
