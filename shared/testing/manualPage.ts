import { fileURLToPath } from 'node:url';
import { format } from 'prettier';
import { expect } from 'vitest';

export interface ManualPage {
  /** Its name in docs/reference, without the extension. */
  readonly name: string;
  readonly title: string;
  /** What to edit in order to change it. */
  readonly source: string;
  /** Markdown: paragraphs, headings and lists. */
  readonly blocks: readonly string[];
}

/** A list item. Prettier wraps it, so it reads as plain text however long it is. */
export function entry(head: string, meaning?: string): string {
  return meaning ? `- ${head}: ${meaning}` : `- ${head}`;
}

/** Fails if the page is stale. `npm run manual` writes it again. */
export async function expectCurrent({ name, title, source, blocks }: ManualPage): Promise<void> {
  const notice = `_Generated from ${source}. To change this page, edit that and run \`npm run manual\`._`;
  const text = await format([`# ${title}`, notice, ...blocks].join('\n\n'), {
    parser: 'markdown',
    printWidth: 100,
    proseWrap: 'always',
  });
  const path = fileURLToPath(new URL(`../../docs/reference/${name}.md`, import.meta.url));
  await expect(text, 'run `npm run manual`').toMatchFileSnapshot(path);
}
