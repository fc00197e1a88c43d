import type { IpcMain } from 'electron';
import type { z } from 'zod';
import { failure } from '../../shared/host';
import type { HostResult } from '../../shared/host';
import { isAppUrl } from './appScheme';

// Both check the sender before any await, since `senderFrame` turns null once its page has gone.

/** Answers requests from the editor's own page. `answer` must validate what it is given. */
export function answerPage(
  ipc: IpcMain,
  channel: string,
  answer: (request: unknown) => Promise<HostResult<unknown>>,
): void {
  ipc.handle(channel, (event, request: unknown) =>
    isAppUrl(event.senderFrame?.url)
      ? answer(request)
      : failure('Matchwood answers only its own page.'),
  );
}

/** Hears well-formed messages from the editor's own page. */
export function listenToPage<Message>(
  ipc: IpcMain,
  channel: string,
  schema: z.ZodType<Message>,
  listener: (message: Message) => void,
): void {
  ipc.on(channel, (event, message: unknown) => {
    if (!isAppUrl(event.senderFrame?.url)) return;
    const parsed = schema.safeParse(message);
    if (parsed.success) listener(parsed.data);
    else console.error(`Ignored a malformed ${channel} message from the window.`);
  });
}
