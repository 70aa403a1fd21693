import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyse, transcriptOf } from '../../server/core/game';
import { locator } from '../../server/core/lines';
import { DEFAULT_SETTINGS } from '../../server/core/settings';
import { transcriptText } from '../../server/core/transcript';

export const root = join(__dirname, '..', '..');
export const fixturePath = (name: string) => join(root, 'test', 'fixtures', name);
export const readFixture = (name: string) => readFileSync(fixturePath(name), 'utf8');

/** Strips a template literal's first line break and its indentation. */
export function dedent(text: string) {
  if (!text.startsWith('\n')) return text;
  const lines = text.slice(1).replace(/ +$/, '').split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join('\n');
}

export function gameOf(text: string, settings = {}, assumedKind?: 'world' | 'robot') {
  return analyse(dedent(text), { assumedKind, settings: { ...DEFAULT_SETTINGS, ...settings } });
}

export function run(text: string, settings = {}, fileName = 'input.txt') {
  return transcriptText(transcriptOf(gameOf(text, settings), fileName));
}

/** The fixture marks each problem with carets and its code on the line below. There must be no others. */
export function checkProblems(fixture: string, settings = {}) {
  const marked = dedent(fixture);
  const lines = marked.split('\n').filter((line) => !/^ *\^/.test(line));
  const text = lines.join('\n');
  const locate = locator(text);
  const marks = lines.map(() => [] as string[]);
  const problems = gameOf(text, settings).problems.filter(({ severity }) => severity !== 'hint');
  for (const { start, end, code } of problems.toSorted((a, b) => a.start - b.start)) {
    const { line, column } = locate(start);
    const width = Math.min(end - start, lines[line - 1].length - column + 1);
    marks[line - 1].push(`${' '.repeat(column - 1)}${'^'.repeat(Math.max(width, 1))} ${code}`);
  }
  assert.equal(lines.flatMap((line, index) => [line, ...marks[index]]).join('\n'), marked);
}
