import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { STORAGE_ROUTE } from '../../shared/host';
import type { Storage } from '../../shared/host';
import { LIMITS } from '../../shared/project/schema/limits';
import { reply, windowFile } from '../serving/windowFiles';
import type { Reply } from '../serving/windowFiles';
import { answerCall } from '../storage/answerCall';
import { refusal } from './refusal';

const LOOPBACK = '127.0.0.1';
/** A mission spells out every default, and JSON escapes every quote in it. */
const LARGEST_CALL_BYTES = 4 * LIMITS.fileBytes;

export type PageHandler = (request: IncomingMessage, response: ServerResponse) => void;

/** Makes what serves the window's own files. `base` is `/TOKEN/`, and starts every request's URL. */
export type PageSource = (base: string, server: Server) => PageHandler | Promise<PageHandler>;

export interface BrowserHost {
  readonly url: string;
  close(): Promise<void>;
}

/**
 * Serves the window and storage on a free loopback port. The token is the first step of every
 * path, so it survives a reload and, unlike a cookie, is never sent to other local servers.
 */
export async function startBrowserHost(storage: Storage, pages: PageSource): Promise<BrowserHost> {
  const base = `/${randomBytes(24).toString('hex')}/`;
  const server = createServer();
  // Kept for closing: `closeAllConnections` would miss the dev server's WebSocket.
  const sockets = new Set<Socket>();
  server.on('connection', (socket) =>
    sockets.add(socket.once('close', () => sockets.delete(socket))),
  );
  const servePage = await pages(base, server);
  await once(server.listen(0, LOOPBACK), 'listening');
  const { port } = server.address() as AddressInfo;

  server.on('request', (request, response) => {
    const refused = refusal(request, port, base);
    if (refused !== null) send(response, reply(403, refused));
    else if (request.url !== base + STORAGE_ROUTE) servePage(request, response);
    else void storageReply(storage, request).then((answer) => send(response, answer));
  });

  return {
    url: `http://${LOOPBACK}:${port}${base}`,
    async close() {
      server.close();
      sockets.forEach((socket) => socket.destroy());
      await once(server, 'close');
    },
  };
}

/** The production build of the window. */
export function builtPages(windowFolder: string): PageSource {
  return (base) => (request, response) => {
    const [pathname] = (request.url ?? '').slice(base.length - 1).split('?');
    void windowFile(windowFolder, pathname).then((file) => send(response, file));
  };
}

async function storageReply(storage: Storage, request: IncomingMessage): Promise<Reply> {
  if (request.method !== 'POST') return reply(405, 'Storage takes only POST requests.');
  const chunks: Buffer[] = [];
  let size = 0;
  let call: unknown;
  try {
    for await (const chunk of request as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size <= LARGEST_CALL_BYTES) chunks.push(chunk);
    }
    if (size > LARGEST_CALL_BYTES) return reply(413, 'The file is too large to save.');
    call = JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return reply(400, 'The request was cut short, or is not JSON.');
  }
  return reply(200, JSON.stringify(await answerCall(storage, call)), 'application/json');
}

function send(response: ServerResponse, { status, headers, body }: Reply): void {
  response.writeHead(status, headers).end(body);
}
