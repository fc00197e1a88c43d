import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { isInside } from '../storage/paths';

export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  // Rapier and the simulation's kernels are WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  // The panel and menu libraries add style elements.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.wasm', 'application/wasm'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.woff2', 'font/woff2'],
]);

export interface Reply {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: string | Uint8Array<ArrayBuffer>;
}

/** Everything that either host sends to the window goes through here, and so carries the policy. */
export function reply(
  status: number,
  body: Reply['body'],
  type = 'text/plain; charset=utf-8',
): Reply {
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'same-origin',
    'Cache-Control': 'no-store',
  };
  return { status, headers, body };
}

/** A file of the built window. `pathname` is a URL's: percent-encoded, with a leading slash. */
export async function windowFile(windowFolder: string, pathname: string): Promise<Reply> {
  const notFound = reply(404, 'The editor has no such file. Build it with: npm run build');
  try {
    const path = join(windowFolder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
    if (!isInside(windowFolder, path)) return notFound;
    const type = CONTENT_TYPES.get(extname(path)) ?? 'application/octet-stream';
    return reply(200, await readFile(path), type);
  } catch {
    return notFound;
  }
}
