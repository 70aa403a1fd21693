// Views of C++ text. Each keeps every offset and line, so that a match in one is a place in the file.

// An unclosed string or comment matches too, or a search would start again from each one.
const LITERAL_OR_COMMENT =
  /\bR"(\w{0,16})\([^]*?(?:\)\1"|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.\w{0,3}|[^'\\\n])'|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const DIRECTIVE = /^[ \t]*#(?:.*\\\r?\n)*.*/gm;
const CONDITIONAL = /^[ \t]*#[ \t]*(if|ifdef|ifndef|elif|else|endif)\b(.*)/;
const NEVER = /^\s*(0|false)\s*$/;
const NAMES_A_SYSTEM =
  /\b(_*WIN(32|64|DOWS)|_MSC_VER|__APPLE__|__linux__|__unix__|__MINGW\w+|__GNUC__|_DEBUG)\b/;

export const blank = (text: string): string => text.replace(/[^\r\n]/g, ' ');

export function withoutComments(text: string): string {
  return text.replace(LITERAL_OR_COMMENT, (found) => (found.startsWith('/') ? blank(found) : found));
}

/** Only names, numbers and punctuation: no directive, nothing between quotes, and nothing under `#if 0`. */
export function statementsOf(code: string): string {
  return withoutBranches(code, (condition) => NEVER.test(condition), 'first')
    .replace(LITERAL_OR_COMMENT, (found) => `"${blank(found.slice(1, -1))}"`.slice(0, found.length))
    .replace(DIRECTIVE, blank);
}

/** Without what the author has already kept to one system. */
export function forEverySystem(code: string): string {
  return withoutBranches(code, (condition) => NAMES_A_SYSTEM.test(condition) || NEVER.test(condition), 'all');
}

function withoutBranches(
  code: string,
  isHidden: (condition: string) => boolean,
  branches: 'first' | 'all',
): string {
  let depth = 0;
  let hiddenAt: number | undefined;
  return code.replace(/.+/g, (line) => {
    const [, word, condition] = CONDITIONAL.exec(line) ?? [];
    if (!word) return hiddenAt === undefined ? line : blank(line);
    if (word.startsWith('if')) {
      depth++;
      if (isHidden(condition)) hiddenAt ??= depth;
    } else {
      if (hiddenAt === depth && (word === 'endif' || branches === 'first')) hiddenAt = undefined;
      if (word === 'endif') depth--;
    }
    return line;
  });
}

/** The offset of the bracket that closes the one at `open`, or the end of the text. */
export function closingOf(statements: string, open: number): number {
  const opening = statements[open];
  const closing = opening === '{' ? '}' : ')';
  for (let depth = 0, at = open; at < statements.length; at++) {
    if (statements[at] === opening) depth++;
    else if (statements[at] === closing && --depth === 0) return at;
  }
  return statements.length;
}

/** Both count from 1. */
export function lineAndColumnOf(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

/** The text of a line, which counts from 1, and the offset of its start. */
export function lineOf(text: string, line: number): { text: string; start: number } {
  const lines = text.split('\n', line);
  const start = lines.slice(0, -1).reduce((sum, { length }) => sum + length + 1, 0);
  return { text: lines.length === line ? lines[line - 1].trimEnd() : '', start };
}

/** The offsets at which a name stands by itself, and not as a member. */
export function usesOf(name: string, statements: string): number[] {
  return [...statements.matchAll(new RegExp(`(?<![\\w.]|->)${name}(?!\\w)`, 'g'))].map(({ index }) => index);
}
