// npm run bench [-- NAME...]: runs e2e/bench/NAME.bench.ts, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { figureTable } from './figureTable.mjs';
import { build, ensureInstalled, staleSides } from './prepare.mjs';
import { fail, ROOT } from './project.mjs';

const FOLDER = 'e2e/bench';
const SUFFIX = '.bench.ts';
// Two folders below the root, as the scripts are, so that a bundle finds the project and its packages.
const WORK = join(ROOT, 'node_modules', `.bench-${process.pid}`);
const RUNNER = `import { writeFileSync } from 'node:fs';
import benchmark from './bench.mjs';
writeFileSync(process.argv[2], JSON.stringify(await benchmark()));
process.exit(0);
`;

const known = readdirSync(join(ROOT, FOLDER))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
if (asked.some((name) => !known.includes(name))) {
  fail(`Usage: npm run bench [-- ${known.join(' | ')}]`);
}

await ensureInstalled();
await build(staleSides());
const { bundleForNode } = await import('./bundles.mjs');
process.once('exit', () => rmSync(WORK, { recursive: true, force: true }));

const figures = [];
for (const name of asked.length > 0 ? asked : known) {
  console.error(`Measuring ${name}…`);
  figures.push(...(await measure(name)));
}
console.log(`\nNode ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log(figureTable(figures));

/**
 * A benchmark that fails gives no figures, and fails the run once the rest are done.
 * @param {string} name
 * @returns {Promise<import('../../e2e/bench/figure').Figure[]>}
 */
async function measure(name) {
  const source = `${FOLDER}/${name}${SUFFIX}`;
  const [runner, results] = [join(WORK, 'run.mjs'), join(WORK, 'figures.json')];
  await bundleForNode({ source, output: 'bench.mjs', format: 'es' }, WORK);
  writeFileSync(runner, RUNNER);
  spawnSync(process.execPath, ['--expose-gc', runner, results], { cwd: ROOT, stdio: 'inherit' });
  if (existsSync(results)) return JSON.parse(readFileSync(results, 'utf8'));
  console.error(`${source} failed.`);
  process.exitCode = 1;
  return [];
}
