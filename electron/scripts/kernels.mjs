// Compiles the fire's AssemblyScript to a module that every bundler and test runner can import.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readManifest, ROOT } from './project.mjs';

const FOLDER = join(ROOT, 'shared/simulation/fire/cells/kernels');
const OUTPUT = join(FOLDER, 'compiled.js');
const OPTIONS = [
  ...['assembly/index.ts', '--baseDir', FOLDER, '--outFile', 'kernels.wasm'],
  ...['--enable', 'simd', '--runtime', 'stub', '--optimizeLevel', '3', '--shrinkLevel', '0'],
];

/**
 * Does nothing if the output is up to date. Also the global setup of Vitest and Playwright.
 * @returns {Promise<void>}
 */
export default async function buildKernels() {
  const heading = `// Written by electron/scripts/kernels.mjs from ${fingerprint()}.\n`;
  if (existsSync(OUTPUT) && readFileSync(OUTPUT, 'utf8').startsWith(heading)) return;
  const base64 = Buffer.from(await compile()).toString('base64');
  // Renamed into place, since several builds and test runs may share one checkout.
  const draft = `${OUTPUT}.${process.pid}`;
  writeFileSync(draft, `${heading}export const COMPILED = '${base64}';\n`);
  renameSync(draft, OUTPUT);
}

/** @returns {string} */
function fingerprint() {
  const hash = createHash('sha256');
  hash.update(readManifest(join(ROOT, 'node_modules/assemblyscript')).version);
  hash.update(readFileSync(fileURLToPath(import.meta.url)));
  hash.update(readFileSync(join(FOLDER, '../../heat.ts')));
  for (const name of readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).sort()) {
    if (name.endsWith('.ts')) hash.update(readFileSync(join(FOLDER, name)));
  }
  return hash.digest('hex');
}

/** @returns {Promise<Uint8Array>} */
async function compile() {
  const { main } = await import('assemblyscript/asc');
  const { DecoratorFlags, FunctionPrototype } = await import('assemblyscript');
  // Node 20 does not inline WebAssembly calls, and ESLint and Prettier cannot read `@inline`.
  const inlineHelpers = {
    /** @param {import('assemblyscript').Program} program */
    afterInitialize(program) {
      for (const element of program.elementsByName.values()) {
        if (element instanceof FunctionPrototype && !element.isDeclaredInLibrary) {
          element.decoratorFlags |= DecoratorFlags.Inline;
        }
      }
    },
  };
  /** @type {Uint8Array | undefined} */
  let binary;
  const { error, stderr } = await main(OPTIONS, {
    transforms: [/** @type {never} */ (inlineHelpers)],
    writeFile(_, contents) {
      if (typeof contents !== 'string') binary = contents;
    },
  });
  if (error || !binary) throw new Error(`Cannot compile the fire's kernels:\n${stderr.toString()}`);
  return binary;
}
