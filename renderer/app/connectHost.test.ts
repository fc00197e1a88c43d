import { afterEach, expect, test, vi } from 'vitest';
import { HOST_BRIDGE } from '../../shared/host';
import { connectHost } from './connectHost';

afterEach(() => vi.unstubAllGlobals());

function inBrowser(answer: () => Promise<Response>) {
  const fetch = vi.fn<typeof globalThis.fetch>(answer);
  vi.stubGlobal('fetch', fetch);
  vi.stubGlobal('location', { href: 'http://127.0.0.1:1/token/?query#place' });
  return { fetch, ...connectHost() };
}

test("the desktop shell's bridge is used where there is one", () => {
  const bridge = { storage: {}, desktop: {} };
  vi.stubGlobal(HOST_BRIDGE, bridge);
  expect(connectHost()).toBe(bridge);
});

test("in a browser, calls go to the page's own server, under its token", async () => {
  const result = { ok: true, value: '/levels/fort.json' };
  const { fetch, storage, desktop } = inBrowser(async () => Response.json(result));
  expect(desktop).toBeNull();
  expect(await storage.writeFile('fort.json', 'text')).toEqual(result);
  const [url, request] = fetch.mock.calls[0];
  expect(String(url)).toBe('http://127.0.0.1:1/token/storage');
  expect(request?.body).toBe('{"method":"writeFile","args":["fort.json","text","utf8"]}');
});

test('a refusal and a stopped server are both plain failures', async () => {
  const refused = inBrowser(async () => new Response('Wrong token.', { status: 403 }));
  expect(await refused.storage.listSamples()).toEqual({ ok: false, message: 'Wrong token.' });
  const stopped = inBrowser(() => Promise.reject(new TypeError('Failed to fetch')));
  const message = expect.stringContaining('stopped running');
  expect(await stopped.storage.listSamples()).toEqual({ ok: false, message });
});
