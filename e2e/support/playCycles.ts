import { expect, type Page } from '@playwright/test';
import { Designer } from './designer';

interface Counters {
  gpuObjects?: number;
  physicsBytes?: number;
}

const MEGABYTE = 1024 * 1024;
/** A brief effect gets its GPU objects when a drawn frame first catches it. A leak adds some in every cycle. */
function mostFirstSightings(cycles: number): number {
  return Math.max(5, cycles / 10);
}

/** Counts the WebGL objects that are made, less those deleted, from now on. */
function countGpuObjects(): void {
  const counters = globalThis as Counters;
  counters.gpuObjects = 0;
  const gl = WebGL2RenderingContext.prototype as unknown as Record<
    string,
    (...args: unknown[]) => unknown
  >;
  for (const kind of [
    'Buffer',
    'Texture',
    'Program',
    'VertexArray',
    'Framebuffer',
    'Renderbuffer',
  ]) {
    for (const [verb, change] of [
      ['create', 1],
      ['delete', -1],
    ] as const) {
      const original = gl[verb + kind];
      gl[verb + kind] = function (this: unknown, ...args) {
        counters.gpuObjects! += change;
        return original.apply(this, args);
      };
    }
  }
}

/** The physics engine asks for its memory again only when that has grown. Until then this gives 0. */
function watchPhysicsMemory(): void {
  (globalThis as Counters).physicsBytes = 0;
  // Each run's fire has a memory of its own, which goes with the run.
  const later = new WeakSet<object>();
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(module: WebAssembly.Module, imports?: WebAssembly.Imports) {
      super(module, imports);
      later.add(this.exports.memory);
    }
  };
  const { prototype } = WebAssembly.Memory;
  const { get } = Object.getOwnPropertyDescriptor(prototype, 'buffer')!;
  Object.defineProperty(prototype, 'buffer', {
    get() {
      const buffer = get!.call(this) as ArrayBuffer;
      // The statics' solver has a smaller one.
      const counters = globalThis as Counters;
      if (!later.has(this))
        counters.physicsBytes = Math.max(counters.physicsBytes!, buffer.byteLength);
      return buffer;
    },
  });
}

/** Plays the chosen scenario up to `ticks` and stops it, again and again, and checks that nothing piles up. */
export async function expectLevelAfterCycles(
  page: Page,
  cycles: number,
  ticks: number,
): Promise<void> {
  const designer = new Designer(page);
  const devTools = await page.context().newCDPSession(page);
  async function cycle(count: number): Promise<void> {
    for (let i = 0; i < count; i++) {
      await designer.press('F5');
      await designer.untilTick(ticks);
      await designer.press('F8');
      await expect(page.getByLabel('Run time')).toHaveAttribute('data-tick', '0');
    }
  }
  await designer.choose('Speed', '8×');
  await cycle(1);
  const worker = page.workers().find((one) => one.url().includes('simulation.worker'))!;
  await page.evaluate(countGpuObjects);
  await worker.evaluate(watchPhysicsMemory);

  const gpuObjects = () => page.evaluate(() => (globalThis as Counters).gpuObjects!);
  async function measure() {
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
    return {
      workers: page.workers().length,
      gpuObjects: await gpuObjects(),
      windowBytes: usedSize + backingStorageSize,
      physicsBytes: await worker.evaluate(() => (globalThis as Counters).physicsBytes!),
    };
  }
  await cycle(1);
  const before = await measure();
  const gpuGrewIn: number[] = [];
  for (let i = 1, most = before.gpuObjects; i <= cycles; i++) {
    await cycle(1);
    const count = await gpuObjects();
    if (count > most) gpuGrewIn.push(i);
    most = Math.max(most, count);
  }
  const after = await measure();
  console.log(
    `Over ${cycles} cycles of Play and Stop: ${JSON.stringify({ before, after, gpuGrewIn })}`,
  );
  expect(after.workers).toBe(before.workers);
  expect(gpuGrewIn.length).toBeLessThanOrEqual(mostFirstSightings(cycles));
  // Compiled code accounts for a few megabytes, however many cycles there are.
  expect(after.windowBytes - before.windowBytes).toBeLessThan(6 * MEGABYTE);
  expect(after.physicsBytes).toBe(before.physicsBytes);
}
