import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../electron/scripts/project.mjs';
import { newFolder, removeFolder } from '../electron/testing/folders';
import { expect, test } from './support/launch';

const SAMPLE = 'node_modules/matchwood/dist/samples/saloon.matchwood.json';

/** Without what `npm run` sets, which would point npm and the build back at this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle)_|npm_config_(local_)?prefix|INIT_CWD|MATCHWOOD_DIST)/i.test(name),
  ),
);

// Through a shell, since npm is a batch file on Windows.
const shell = (command: string, cwd: string) =>
  execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** A repository that holds the checkout's files as they are now, and nothing built or installed. */
function freshRepository(folder: string): void {
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const file of execFileSync('git', listing, { cwd: ROOT, encoding: 'utf8' }).split('\0')) {
    if (file !== '' && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
  shell(
    'git init && git add . && git -c user.name=test -c user.email= -c commit.gpgsign=false commit -m all',
    folder,
  );
}

const SOURCES: Record<string, (repository: string) => string> = {
  'npm pack'(repository) {
    shell('npm pack', repository);
    return join(
      repository,
      readdirSync(repository).find((name) => name.endsWith('.tgz'))!,
    );
  },
  'a git URL': (repository) => `git+${pathToFileURL(repository).href}`,
};

let work: string;
test.beforeEach(() => void (work = newFolder()));
test.afterEach(() => removeFolder(work));

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, matchwood runs a sample's tests, has the add-on and opens the editor`, async ({
    launch,
  }, { project }) => {
    test.skip(project.name !== 'browser', 'An installed package has no Electron.');
    const [repository, studio] = [join(work, 'repository'), join(work, 'studio')];
    freshRepository(repository);
    mkdirSync(studio);
    writeFileSync(join(studio, 'package.json'), '{ "private": true }');
    shell(`npm install --no-audit --no-fund "${source(repository)}"`, studio);
    removeFolder(repository);

    const results = JSON.parse(shell(`npx --no-install matchwood test ${SAMPLE} --json`, studio));
    expect(results.passed).toBe(true);
    expect(results.files[0].scenarios.length).toBeGreaterThan(0);

    shell(`npx --no-install matchwood export ${SAMPLE} --godot-project game`, studio);
    for (const holder of ['game', 'node_modules/matchwood/dist/samples/godot'])
      expect(readdirSync(join(studio, holder, 'addons/matchwood'))).toContain('plugin.cfg');

    const { page } = await launch({
      command: join(studio, 'node_modules/matchwood/dist/cli/matchwood.mjs'),
    });
    await expect(page.getByLabel('Project size')).toHaveText(/^[1-9]/);
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await expect(page.getByLabel('Run time')).toHaveAttribute('data-tick', /^[1-9]/);
  });
}
