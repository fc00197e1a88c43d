/** Markup that is safe to write as it is. */
export class Html {
  constructor(readonly markup: string) {}
}

type Content = Html | string | number | false | null | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (typeof content === 'object' && content !== null) return content.map(markupOf).join('');
  if (content === false || content === null || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** A template whose values are written as text, unless they come from another such template. */
export function markup(literal: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(literal.reduce((text, part, i) => text + markupOf(values[i - 1]) + part));
}
