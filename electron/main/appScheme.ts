import type { Protocol } from 'electron';
import { reply, windowFile } from '../serving/windowFiles';

const SCHEME = 'app';
const HOST = 'matchwood';

export const APP_URL = `${SCHEME}://${HOST}/`;

/** Node gives a custom scheme's origin as "null", so this compares the parts. */
export function isAppUrl(url: string | undefined): boolean {
  if (url === undefined || !URL.canParse(url)) return false;
  const { protocol, host } = new URL(url);
  return protocol === `${SCHEME}:` && host === HOST;
}

/** Call once, before the app is ready. Relative URLs, workers and localStorage depend on it. */
export function registerAppScheme(protocol: Protocol): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

/** Call after the app is ready, and before any page loads. */
export function serveWindow(protocol: Protocol, windowFolder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { body, status, headers } = isAppUrl(url)
      ? await windowFile(windowFolder, new URL(url).pathname)
      : reply(404, 'There is no such page.');
    return new Response(body, { status, headers });
  });
}
