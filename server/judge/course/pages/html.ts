import { printable } from '../../report/printable';

/** Markup that we wrote. Any other text is escaped on its way into a page. */
export interface Html {
  readonly markup: string;
}

type Content = Html | string | number | false | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content === false || content === undefined) return '';
  if (typeof content === 'object')
    return 'markup' in content ? content.markup : content.map(markupOf).join('');
  return printable(String(content)).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Not named `html`, whose templates the formatter would lay out, inside a `pre` too. */
export function markup(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return { markup: String.raw({ raw: parts }, ...contents.map(markupOf)) };
}

export function listOrNothing(items: readonly Content[]): Html | false {
  return items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>\n`)}</ul>\n`;
}

export function section(title: string, content: Html | false): Html | false {
  return content && markup`<h2>${title}</h2>\n${content}`;
}

/** One page that needs nothing else, and can run nothing. */
export function page(title: string, body: readonly Content[]): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
  body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
  h2 { margin-top: 2rem; }
  pre { margin: 0.25rem 0; padding: 0.5rem 1rem; background: #8882; border-radius: 6px; white-space: pre-wrap; overflow-wrap: anywhere; }
  table { width: 100%; border-collapse: collapse; }
  th, td { padding: 0.3rem 1rem 0.3rem 0; border-bottom: 1px solid #8884; text-align: left; vertical-align: top; }
  tbody th { font-weight: normal; }
  td ul { margin: 0; padding: 0; list-style: none; }
  .number { width: 1%; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
  .bar { height: 1.5rem; background: #4a80d0; print-color-adjust: exact; }
  .met { color: light-dark(#17692f, #6fd08c); }
  .broken { color: light-dark(#b3261e, #ff9088); font-weight: bold; }
  .unsure { color: light-dark(#855a00, #e8c060); font-weight: bold; }
  :target { outline: 2px solid #4a80d0; outline-offset: 4px; }
</style>
<h1>${title}</h1>
${body}</html>
`.markup;
}
