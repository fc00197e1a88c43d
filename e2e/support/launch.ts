import { test as base, expect } from '@playwright/test';
import type { BrowserContext } from '@playwright/test';
import { copyFile, mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { electronPackage, installedElectron } from '../../electron/launch/electronBinary';
import { BUILT_COMMAND, ROOT } from '../../electron/scripts/project.mjs';
import { keptNames } from '../../electron/storage/settingsFolder';
import { launchInBrowser } from './launchInBrowser';
import { launchInElectron } from './launchInElectron';
import type { Editor, Session } from './session';

const NO_BINARY = "Electron's binary is not on this machine.";

export { expect };
export type { Editor };

/**
 * Starts the production build in a new temporary folder. `file`, absolute or from the project's
 * folder, is copied there and the copy is opened, so a test that saves changes nothing else.
 * The launches of one test share a settings folder, which is new for that test.
 * `command` is another build's `matchwood`, for the browser host.
 */
export type Launch = (options?: {
  file?: string;
  command?: string;
}) => Promise<Editor & { autosaves(): Promise<string[]> }>;

/** What a test throws in order to see the editor recover. It does not fail the test. */
export const PLANNED_CRASH = 'planned crash';

export const test = base.extend<{ launch: Launch }>({
  // Playwright reads a fixture's dependencies from this pattern, and there are none.
  // eslint-disable-next-line no-empty-pattern
  launch: async ({}, use, testInfo) => {
    const inElectron = testInfo.project.name === 'electron';
    const electronFolder = inElectron ? electronPackage(import.meta.url) : null;
    const binary = electronFolder && installedElectron(electronFolder);
    if (inElectron && !binary && process.env.MATCHWOOD_REQUIRE_ELECTRON) throw new Error(NO_BINARY);
    testInfo.skip(inElectron && !binary, NO_BINARY);

    const faults: string[] = [];
    const cleanUps: (() => Promise<unknown>)[] = [];

    const settings = await mkdtemp(join(tmpdir(), 'matchwood-settings-'));
    cleanUps.push(() => rm(settings, { recursive: true, force: true, maxRetries: 5 }));

    await use(async ({ file, command = BUILT_COMMAND } = {}) => {
      const folder = await realpath(await mkdtemp(join(tmpdir(), 'matchwood-e2e-')));
      cleanUps.push(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
      if (file !== undefined) await copyFile(resolve(ROOT, file), join(folder, basename(file)));
      const session: Session = {
        folder,
        env: { ...process.env, MATCHWOOD_HOME: settings },
        files: file === undefined ? [] : [join(folder, basename(file))],
        watch: (context) => collectFaults(context, faults),
        onEnd: (cleanUp) => cleanUps.push(cleanUp),
      };
      const editor = await (binary
        ? launchInElectron(session, binary)
        : launchInBrowser(session, command));
      return { ...editor, autosaves: () => keptNames(join(settings, 'autosaves')) };
    });

    // Soft, and first, so that the page is still there for the picture of a failure.
    expect
      .soft(
        faults.filter((fault) => !fault.includes(PLANNED_CRASH)),
        'page errors and content security policy violations',
      )
      .toEqual([]);
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  },
});

async function collectFaults(context: BrowserContext, faults: string[]): Promise<void> {
  context.on('weberror', (error) => faults.push(error.error().stack || error.error().message));
  context.on('console', (message) => {
    const isViolation =
      message.type() === 'error' && /Content Security Policy/.test(message.text());
    if (isViolation) faults.push(message.text());
  });
  // Chromium logs nothing when it blocks an eval, and the caller may catch the exception.
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) => {
      const { effectiveDirective, blockedURI, sourceFile } = event;
      console.error(`Content Security Policy: ${effectiveDirective} ${blockedURI} ${sourceFile}`);
    });
  });
}
