// npm run build [-- window | node]
import { build, ensureInstalled, SIDES } from './prepare.mjs';
import { fail } from './project.mjs';

const asked = process.argv.slice(2);
const sides = asked.length === 0 ? SIDES : SIDES.filter((side) => asked.includes(side));
if (sides.length < asked.length) fail(`Usage: npm run build [-- ${SIDES.join(' | ')}]`);

await ensureInstalled();
await build(sides);
