import { printable } from '../report/printable';
import { describeGrade, type Grade } from './submission';

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};
const escaped = (text: string): string =>
  printable(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);

/** One page that needs nothing else, and can run nothing. */
export function feedbackPage(name: string, grade: Grade): string {
  const categories = [...grade.score.byCategory].map(
    ([category, share]) =>
      `<tr><th scope="row">${escaped(category)}</th><td>${Math.floor(share * 100)}%</td></tr>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(name)}</title>
<style>
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
  body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; }
  pre { padding: 1rem; background: #8882; border-radius: 6px; white-space: pre-wrap; overflow-wrap: anywhere; }
  th { padding-right: 2rem; font-weight: normal; text-align: left; }
  td { text-align: right; }
</style>
<h1>${escaped(name)}</h1>
<p>Score: <strong>${grade.score.total}</strong> out of 100</p>
<pre>${escaped(describeGrade(grade))}</pre>
<h2>Cases passed, by rule</h2>
<table>
${categories.join('\n')}
</table>
</html>
`;
}
