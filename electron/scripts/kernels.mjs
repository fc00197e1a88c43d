// Compiles the AssemblyScript of the fire and the statics to modules that every bundler and test runner can import.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readManifest, ROOT } from './project.mjs';

/** Each folder has an assembly/, which may also import the files in `shares`. */
const KERNELS = [
  { folder: 'shared/simulation/fire/cells/kernels', shares: ['shared/simulation/fire/heat.ts'] },
  { folder: 'shared/simulation/rules/loads/solver/kernels', shares: [] },
];
const OPTIONS = [
  ...['assembly/index.ts', '--outFile', 'kernels.wasm'],
  ...['--enable', 'simd', '--runtime', 'stub', '--optimizeLevel', '3', '--shrinkLevel', '0'],
];

/**
 * Does nothing if the output is up to date. Also the global setup of Vitest and Playwright.
 * @returns {Promise<void>}
 */
export default async function buildKernels() {
  for (const { folder, shares } of KERNELS) await buildFolder(join(ROOT, folder), shares);
}

/**
 * @param {string} folder
 * @param {readonly string[]} shares
 * @returns {Promise<void>}
 */
async function buildFolder(folder, shares) {
  const output = join(folder, 'compiled.js');
  const heading = `// Written by electron/scripts/kernels.mjs from ${fingerprint(folder, shares)}.\n`;
  if (existsSync(output) && readFileSync(output, 'utf8').startsWith(heading)) return;
  const base64 = Buffer.from(await compile(folder)).toString('base64');
  // Renamed into place, since several builds and test runs may share one checkout.
  const draft = `${output}.${process.pid}`;
  writeFileSync(draft, `${heading}export const COMPILED = '${base64}';\n`);
  renameSync(draft, output);
}

/**
 * @param {string} folder
 * @param {readonly string[]} shares
 * @returns {string}
 */
function fingerprint(folder, shares) {
  const hash = createHash('sha256');
  hash.update(readManifest(join(ROOT, 'node_modules/assemblyscript')).version);
  hash.update(readFileSync(fileURLToPath(import.meta.url)));
  for (const path of shares) hash.update(readFileSync(join(ROOT, path)));
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    if (name.endsWith('.ts')) hash.update(readFileSync(join(folder, name)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} folder
 * @returns {Promise<Uint8Array>}
 */
async function compile(folder) {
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
  const { error, stderr } = await main([...OPTIONS, '--baseDir', folder], {
    transforms: [/** @type {never} */ (inlineHelpers)],
    writeFile(_, contents) {
      if (typeof contents !== 'string') binary = contents;
    },
  });
  if (error || !binary) throw new Error(`Cannot compile ${folder}:\n${stderr.toString()}`);
  return binary;
}
