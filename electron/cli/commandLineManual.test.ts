import { expect, test } from 'vitest';
import { expectCurrent } from '../../shared/testing/manualPage';
import { run } from './run';

async function helpOf(...command: string[]): Promise<string> {
  let printed = '';
  const print = (text: string) => void (printed += text);
  expect(await run([...command, '--help'], { out: print, err: print })).toBe(0);
  return `\`\`\`text\n${printed.trim()}\n\`\`\``;
}

test('the reference of the command line is current', async () => {
  const overview = await helpOf();
  const listed = /^Commands:\n(.*?)\n\n/ms.exec(overview)![1];
  const names = listed.match(/(?<=^ {2})[a-z-]+/gm)!.filter((name) => name !== 'help');
  const sections = await Promise.all(
    names.map(async (name) => `## ${name}\n\n${await helpOf(name)}`),
  );
  await expectCurrent({
    name: 'command-line',
    title: 'Command-line options',
    source: 'the help in `electron/cli`',
    blocks: [
      'What `--help` prints. [Scripts and build servers](../command-line.md) has the JSON output.',
      overview,
      ...sections,
    ],
  });
});
