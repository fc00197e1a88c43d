import type { CDPSession, Page } from '@playwright/test';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILT_COMMAND } from '../../electron/scripts/project.mjs';
import { writeProject } from '../../shared/project/file/writeProject';
import type { Project } from '../../shared/project/project';
import { launchInBrowser } from '../support/launchInBrowser';

export const BENCH_FILE = 'bench.matchwood.json';

interface Drawn {
  frames: number;
  calls: number;
}

/** Counts frames and draw calls from outside, so that the product needs no hooks for it. */
function countDrawing(): void {
  const drawn: Drawn = { frames: 0, calls: 0 };
  Object.assign(globalThis, { drawn });
  const gl = WebGL2RenderingContext.prototype as unknown as Record<
    string,
    (...args: unknown[]) => unknown
  >;
  let lastFrame: unknown;
  for (const name of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    const draw = gl[name];
    gl[name] = function (this: unknown, ...args: unknown[]): void {
      if (document.timeline.currentTime !== lastFrame) drawn.frames++;
      lastFrame = document.timeline.currentTime;
      drawn.calls++;
      if (!(globalThis as { skipsDrawing?: boolean }).skipsDrawing) draw.apply(this, args);
    };
  }
}

export interface Cost extends Drawn {
  /** Milliseconds of script on the window's own thread. */
  readonly script: number;
}

/** The production build in Chromium, opened on a project. */
export class EditorSession {
  constructor(
    readonly page: Page,
    private readonly devTools: CDPSession,
  ) {}

  /** What `work` costs, counting the frames and the checks that follow it. */
  async cost(work: () => Promise<unknown>): Promise<Cost> {
    const before = await this.totals();
    await work();
    await this.settle();
    const after = await this.totals();
    return {
      script: after.script - before.script,
      frames: after.frames - before.frames,
      calls: after.calls - before.calls,
    };
  }

  /** Drops draw calls from now on, so that frames come as often as a GPU would let them. */
  async skipDrawing(): Promise<void> {
    await this.page.evaluate(() => void Object.assign(globalThis, { skipsDrawing: true }));
  }

  async settle(): Promise<void> {
    await this.page.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 350));
      for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    });
  }

  private async totals(): Promise<Cost> {
    const { metrics } = await this.devTools.send('Performance.getMetrics');
    const drawn = await this.page.evaluate(() => (globalThis as unknown as { drawn: Drawn }).drawn);
    return {
      ...drawn,
      script: 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN),
    };
  }
}

/** `files` are put beside the project. */
export async function withEditor<Result>(
  project: Project,
  work: (session: EditorSession) => Promise<Result>,
  files: Record<string, Uint8Array> = {},
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'matchwood-bench-'));
  const file = join(folder, BENCH_FILE);
  await writeFile(file, writeProject(project));
  for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes);
  const cleanUps: (() => Promise<unknown>)[] = [() => rm(folder, { recursive: true, force: true })];
  try {
    const { page } = await launchInBrowser(
      {
        folder,
        files: [file],
        env: { ...process.env, MATCHWOOD_HOME: join(folder, 'home') } as Record<string, string>,
        watch: async (context) => void (await context.addInitScript(countDrawing)),
        onEnd: (cleanUp) => cleanUps.push(cleanUp),
      },
      BUILT_COMMAND,
    );
    page.setDefaultTimeout(120_000);
    const devTools = await page.context().newCDPSession(page);
    // The thread's own processor time, which software rendering on the other cores cannot inflate.
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
    return await work(new EditorSession(page, devTools));
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
