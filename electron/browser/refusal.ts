import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Why a request may not be served, or null if it may. `base` is `/TOKEN/`. */
export function refusal(request: IncomingMessage, port: number, base: string): string | null {
  const { host, origin } = request.headers;
  // A web page that points its own name at 127.0.0.1 still sends that name.
  if (host !== `127.0.0.1:${port}` && host !== `localhost:${port}`) {
    return 'Matchwood answers only at the address that it printed.';
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    return 'Matchwood answers only its own page.';
  }
  const expected = Buffer.from(base);
  const given = Buffer.from(request.url ?? '').subarray(0, expected.length);
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
    return 'The token in this address is missing or out of date. Open the whole address that Matchwood printed.';
  }
  return null;
}
