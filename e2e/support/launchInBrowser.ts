import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { exitCodeOf } from '../../electron/launch/processes';
import { findChromium } from '../../electron/scripts/chromium.mjs';
import { CHROMIUM_FLAGS, VIEWPORT } from './session';
import type { Editor, Session } from './session';

export async function launchInBrowser(session: Session, command: string): Promise<Editor> {
  const { url, killHost } = await startHost(session, command);
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  session.onEnd(() => browser.close());
  const context = await browser.newContext({ viewport: VIEWPORT });
  // Closed by itself, so that Playwright can take its picture of a failure.
  session.onEnd(() => context.close());
  await session.watch(context);
  const page = await context.newPage();
  await page.goto(url);

  async function chooseFile(name: string): Promise<void> {
    const box = page.getByRole('textbox', { name: 'File name' });
    await box.fill(name);
    await box.press('Enter');
  }
  async function kill(): Promise<void> {
    await killHost();
    await page.close();
  }
  const startAnother = async (): Promise<string> => (await startHost(session, command)).url;
  const browserHost = { stop: killHost, startAnother };
  return { page, folder: session.folder, chooseFile, kill, browserHost };
}

interface RunningHost {
  readonly url: string;
  killHost(): Promise<unknown>;
}

async function startHost(
  { folder, env, files, onEnd }: Session,
  command: string,
): Promise<RunningHost> {
  const args = [command, 'edit', ...files, '--browser', '--no-open'];
  const host = spawn(process.execPath, args, {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = exitCodeOf(host);
  function killHost(): Promise<unknown> {
    host.kill('SIGKILL');
    return exited;
  }
  onEnd(killHost);
  for await (const url of createInterface(host.stdout)) return { url, killHost };
  throw new Error('matchwood ended without printing an address. Has `npm run build` been run?');
}
