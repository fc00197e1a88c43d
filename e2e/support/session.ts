import type { BrowserContext, Page } from '@playwright/test';

export const VIEWPORT = { width: 1280, height: 720 };

/** Draws without a GPU, and keeps Chromium off the network. */
export const CHROMIUM_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

export interface Editor {
  readonly page: Page;
  /** The temporary folder that the editor was started in. */
  readonly folder: string;
  /** Answers the file dialog that is open, or about to be, with a name in `folder`. */
  chooseFile(name: string): Promise<void>;
  /** Ends the host and its window at once, as a power cut would. */
  kill(): Promise<void>;
  /** Only in a browser, whose page outlives its host. `startAnother` gives the new host's address. */
  readonly browserHost?: { stop(): Promise<unknown>; startAnother(): Promise<string> };
}

/** What a host needs in order to start the editor for one test. */
export interface Session {
  readonly folder: string;
  /** The host's environment, which keeps it out of the user's own settings folder. */
  readonly env: Record<string, string>;
  /** The file to open, if any, as a list of arguments. */
  readonly files: readonly string[];
  /** Starts failing the test on page errors and policy violations. */
  watch(context: BrowserContext): Promise<void>;
  /** Runs when the test ends, last registered first. */
  onEnd(cleanUp: () => Promise<unknown>): void;
}
