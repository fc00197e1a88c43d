import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_COMMAND, ROOT } from '../../electron/scripts/project.mjs';
import { median, type Benchmark } from './figure';

const RELEASE = '4c092a31c89743aaa703f517c5360a43f39aa1be';
const FOLDER = join(ROOT, 'node_modules', '.cache', `matchwood-${RELEASE}`);
const RELEASED_COMMAND = join(FOLDER, 'dist/cli/matchwood.mjs');
/** Has a process tell the microseconds that all its threads have used. */
const TELL_TIME = `data:text/javascript,process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  console.error(String(user + system));
})`;

const JOBS = [
  { name: 'Test the saloon', rounds: 5, line: 'test saloon' },
  { name: 'Burn the barn', rounds: 1, line: 'simulate livery-barn --scenario dry-yard' },
  { name: 'Validate Main Street', rounds: 5, line: 'validate main-street' },
];

function buildRelease(): void {
  if (existsSync(RELEASED_COMMAND)) return;
  mkdirSync(FOLDER, { recursive: true });
  const archive = execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: 1 << 28 });
  execFileSync('tar', ['-x'], { cwd: FOLDER, input: archive });
  // Installing also builds.
  execSync('npm ci --no-audit --no-fund', { cwd: FOLDER, stdio: 'ignore' });
}

/** Both are given the release's own samples. */
function processorSeconds(program: string, line: string): number {
  const [command, sample, ...flags] = line.split(' ');
  const file = join(FOLDER, 'sample-projects', `${sample}.matchwood.json`);
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', TELL_TIME, program, command, file, ...flags],
    { encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`${program} ${line}: ${stderr}`);
  return Number(stderr.trim().split('\n').at(-1)) / 1e6;
}

const benchmark: Benchmark = async () => {
  buildRelease();
  return JOBS.map(({ name, rounds, line }) => {
    // They take turns, so that a busy host slows both alike.
    const turns = Array.from({ length: rounds }, () =>
      [BUILT_COMMAND, RELEASED_COMMAND].map((program) => processorSeconds(program, line)),
    );
    const [value, released] = [0, 1].map((i) => median(turns.map((turn) => turn[i])));
    return {
      name: `${name}: processor time of the whole command`,
      value,
      unit: 's',
      baseline: { name: 'the first release', value: released },
      target: { text: 'at most half', met: value <= released / 2 },
    };
  });
};

export default benchmark;
