import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { exitCodeOf } from '../../electron/launch/processes';
import { findChromium } from '../../electron/scripts/chromium.mjs';
import { BUILT_COMMAND } from '../../electron/scripts/project.mjs';
import { CHROMIUM_FLAGS, VIEWPORT } from './session';
import type { Editor, Session } from './session';

export async function launchInBrowser(session: Session): Promise<Editor> {
  const url = await startHost(session);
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
  return { page, folder: session.folder, chooseFile };
}

async function startHost({ folder, files, onEnd }: Session): Promise<string> {
  const args = [BUILT_COMMAND, 'edit', ...files, '--browser', '--no-open'];
  const host = spawn(process.execPath, args, { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = exitCodeOf(host);
  onEnd(() => {
    host.kill();
    return exited;
  });
  for await (const url of createInterface(host.stdout)) return url;
  throw new Error('matchwood ended without printing an address. Has `npm run build` been run?');
}
