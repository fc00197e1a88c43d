import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { remoteStorage } from '../../shared/host';
import { Grants } from '../storage/grants';
import { createStorage } from '../storage/storage';
import { folderWith, ON_WINDOWS } from '../testing/folders';
import { builtPages, startBrowserHost } from './browserHost';

const OUTSIDE = { ok: false, message: expect.stringContaining('it is outside') };
const opened = (text: string) => ({ ok: true, value: expect.objectContaining({ text }) });

async function start(startupFile?: string) {
  const root = folderWith({
    'window/index.html': 'the page',
    'window/assets/a b.js': 'the script',
    'samples/saloon.matchwood.json': 'the saloon',
    'samples/README.md': '',
    'levels/fort10.json': 'the fort',
    'levels/fort9.json': '',
    'levels/..odd/in.json': 'inside',
    'levels/town/bank.json': '',
    'levels-private/secret.json': 'the secret',
    'levels-private/chosen.json': 'the chosen file',
  });
  const served = createStorage({
    grants: new Grants(join(root, 'levels')),
    samplesFolder: join(root, 'samples'),
    settingsFolder: join(root, 'settings'),
    startupFile,
  });
  const host = await startBrowserHost(served, builtPages(join(root, 'window')));
  onTestFinished(() => host.close());
  const { port, pathname: base } = new URL(host.url);

  // Not fetch, which would tidy the path and refuse to set Host.
  async function send(path: string, headers: Record<string, string> = {}, body?: string) {
    const method = body === undefined ? 'GET' : 'POST';
    const sent = request({ host: '127.0.0.1', port, path, headers, method }).end(body);
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const call = async (message: unknown) =>
    JSON.parse((await send(`${base}storage`, {}, JSON.stringify(message))).body);
  return { root, url: host.url, port, base, send, call, storage: remoteStorage(call) };
}

describe('who is served', () => {
  const SAVE = JSON.stringify({ method: 'writeFile', args: ['new.json', 'saved'] });

  test('the page is served on loopback, again and again, under the policy', async () => {
    const { url, base, send } = await start();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{48}\/$/);
    expect((await send(base)).body).toBe('the page');
    expect((await send(`${base}?again`)).body).toBe('the page');
    const { headers } = await send(`${base}assets/a%20b.js`);
    expect(headers['content-type']).toContain('text/javascript');
    expect(headers['content-security-policy']).toContain("script-src 'self' 'wasm-unsafe-eval';");
  });

  test("a missing token and another run's token are refused, and its own is not", async () => {
    const { root, base, send } = await start();
    for (const wrong of ['/', (await start()).base, `${base.slice(0, -2)}/`]) {
      expect((await send(wrong)).status).toBe(403);
      expect((await send(`${wrong}storage`, {}, SAVE)).status).toBe(403);
    }
    expect(existsSync(join(root, 'levels/new.json'))).toBe(false);
    await send(`${base}storage`, {}, SAVE);
    expect(existsSync(join(root, 'levels/new.json'))).toBe(true);
  });

  test.each([
    ['Host', 'elsewhere.test:PORT', 403],
    ['Host', '127.0.0.1:1', 403],
    ['Host', 'localhost:PORT', 200],
    ['Origin', 'http://elsewhere.test', 403],
    ['Origin', 'http://127.0.0.1:1', 403],
    ['Origin', 'null', 403],
    ['Origin', 'http://127.0.0.1:PORT', 200],
  ])('a save with the header %s: %s gets %i', async (name, value, status) => {
    const { root, port, base, send } = await start();
    const headers = { [name]: value.replace('PORT', port) };
    expect((await send(`${base}storage`, headers, SAVE)).status).toBe(status);
    expect(existsSync(join(root, 'levels/new.json'))).toBe(status === 200);
  });

  test("no address reaches a file outside the window's folder", async () => {
    const { base, send } = await start();
    for (const up of ['../', '%2e%2e/', '..%2f', '..%5c', '%00', '%zz']) {
      expect((await send(`${base}${up}levels/fort10.json`)).status).toBe(404);
    }
    expect((await send(`${base}assets/../index.html`)).status).toBe(200);
  });

  test('a malformed call gets an error, and the host carries on', async () => {
    const { base, send, call, storage } = await start();
    expect((await send(`${base}storage`, {}, '{')).status).toBe(400);
    expect((await send(`${base}storage`)).status).toBe(405);
    for (const message of [
      null,
      { method: 'constructor', args: [] },
      { method: 'readFile', args: [0] },
      { method: 'readFile', args: ['a\0b'] },
      { method: 'writeFile', args: ['fort10.json'] },
    ]) {
      expect(await call(message)).toEqual({ ok: false, message: expect.any(String) });
    }
    expect(await storage.readFile('fort10.json')).toEqual(opened('the fort'));
  });
});

describe('what is served', () => {
  test('a saved file reads back the same, under its full path', async () => {
    const { root, storage } = await start();
    const path = join(root, 'levels', 'town', '酒场.json');
    const text = '"🔥"\r\n'.repeat(50_000);
    expect(await storage.writeFile('town/酒场.json', text)).toEqual({ ok: true, value: path });
    const value = { path, name: '酒场.json', text, stamp: expect.any(String) };
    expect(await storage.readFile(path)).toEqual({ ok: true, value });
  });

  test('samples open untitled, the saloon first, and only by their own names', async () => {
    const { storage } = await start();
    const name = 'saloon.matchwood.json';
    expect(await storage.listSamples()).toEqual({ ok: true, value: [name] });
    const samplePath = expect.stringContaining(join('samples', name));
    const value = { path: null, name, text: 'the saloon', stamp: null, samplePath };
    expect(await storage.startupFile()).toEqual({ ok: true, value });
    expect((await storage.readSample('../levels/fort10.json')).ok).toBe(false);
  });

  test('a listing puts folders first, counts naturally and stops at the start folder', async () => {
    const { root, storage } = await start();
    const entries = [
      { name: 'town', isFolder: true },
      { name: 'fort9.json', isFolder: false },
      { name: 'fort10.json', isFolder: false },
    ];
    expect(await storage.listFolder(null)).toMatchObject({ value: { parent: null, entries } });
    const parent = join(root, 'levels');
    expect(await storage.listFolder('town')).toMatchObject({ value: { parent } });
    expect(await storage.listFolder('..')).toEqual(OUTSIDE);
  });

  test('outside the start folder, only the file that the designer chose is open', async () => {
    const { root, storage } = await start('../levels-private/chosen.json');
    for (const path of ['../levels-private/secret.json', join(root, 'levels-private/new.json')]) {
      expect(await storage.readFile(path)).toEqual(OUTSIDE);
      expect(await storage.writeFile(path, '')).toEqual(OUTSIDE);
    }
    expect(await storage.readFile('..odd/in.json')).toEqual(opened('inside'));
    expect(await storage.startupFile()).toEqual(opened('the chosen file'));
    expect((await storage.writeFile('../levels-private/chosen.json', '')).ok).toBe(true);
  });

  test.skipIf(ON_WINDOWS)('a symbolic link works inside, and cannot lead out', async () => {
    const { root, storage } = await start();
    const link = (target: string, name: string) => symlinkSync(target, join(root, 'levels', name));
    link('../levels-private/secret.json', 'to-file');
    link('../levels-private', 'to-folder');
    link('../levels-private/new.json', 'to-nothing');
    link('fort10.json', 'to-fort');
    for (const path of ['to-file', 'to-folder/secret.json', 'to-folder/new.json', 'to-nothing']) {
      expect(await storage.readFile(path)).toEqual(OUTSIDE);
      expect(await storage.writeFile(path, 'changed')).toEqual(OUTSIDE);
    }
    expect(await storage.listFolder('to-folder')).toEqual(OUTSIDE);
    expect(JSON.stringify(await storage.listFolder(null)).match(/to-\w+/g)).toEqual(['to-fort']);
    expect(readFileSync(join(root, 'levels-private/secret.json'), 'utf8')).toBe('the secret');
    expect(await storage.readFile('to-fort')).toEqual(opened('the fort'));
  });

  test('a call that cannot be sent is a plain failure, and the next is still sent', async () => {
    const send = vi.fn().mockRejectedValueOnce(new Error('gone')).mockResolvedValue({ ok: true });
    const storage = remoteStorage(send);
    const results = await Promise.all([storage.listSamples(), storage.listSamples()]);
    expect(results).toEqual([{ ok: false, message: 'gone' }, { ok: true }]);
  });
});
