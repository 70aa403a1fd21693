import { stripVTControlCharacters } from 'node:util';
import type { Board, Size } from '../../../../core/board';
import { type Facing, facingNamed } from '../../../../core/compass';
import { BLANK } from '../../../../core/robot/items';
import { COMMAND_KEYWORDS } from '../../../../core/scanner';
import type { Case, Output } from '../../../assignment';
import { oncePerText } from '../../../once';
import { findBoards } from './boards';
import { type Figure, keyed } from './counts';
import type { Layout } from './layout';
import { afterPrompts, DIRECTION, type Phrase, phraseOf } from './phrases';
import type { Style } from './style';

/** A line outside the boards. */
export interface Line extends Phrase {
  /** How many boards come before it. Unknown for a line on standard error. */
  readonly after?: number;
}

/** An output, parted into boards and lines. */
export interface Page {
  readonly boards: readonly Board[];
  readonly lines: readonly Line[];
}

/** A line that gives some of the game's figures. */
export interface Claim {
  readonly line: Line;
  readonly figures: readonly (readonly [Figure, number])[];
}

export interface Reading extends Output, Page {
  readonly style: Style;
  readonly claims: readonly Claim[];
  readonly hasPrompts: boolean;
}

const MOST_LINES = 60_000;
/** By then, a program that prints for ever has long since shown what it does. Each of its runs is kept. */
const MOST_LINES_OF_FLOOD = 1_000;

export function linesOf(text: string, { fileName, isFlood }: Output): string[] {
  return stripVTControlCharacters(text)
    .replaceAll(fileName, '')
    .replaceAll('\uFE0F', '')
    .split(/\r\n?|\n/, isFlood ? MOST_LINES_OF_FLOOD : MOST_LINES);
}

/** The file's own header and rows, printed as they are read, are no board. */
export function withoutEcho(lines: readonly string[], { input }: Case): readonly string[] {
  const file = input.split('\n');
  const echo = file.slice(
    0,
    file.findIndex((line) => /^ROBOT/i.test(line)),
  );
  const start = lines.findIndex((_, first) =>
    echo.every((line, index) => lines[first + index]?.trimEnd().endsWith(line)),
  );
  return start < 0 ? lines : lines.toSpliced(start, echo.length);
}

export function pageOf(test: Case, output: Output, layouts: readonly Layout[], size: Size): Page {
  const all = withoutEcho(linesOf(output.text, output), test);
  const prompted = test.stdin === undefined ? [] : layouts.map(behindPrompts);
  const found = findBoards(all, [...layouts, ...prompted], size);
  // The last board of a program that was stopped may break off, and a new one may be blank.
  if (output.isCut && found.at(-1)?.end === all.length) found.pop();
  if (found.length > 1 && found[0].board.cells.every((cell) => cell === BLANK)) found.shift();

  const commands = test.stdin ?? test.input.slice(test.input.search(/^ROBOT/im)).replace(/.*/, '');
  const typed = new Set(`${COMMAND_KEYWORDS.join(' ')} ${commands}`.toLowerCase().split(/\s+/));
  const phrase = oncePerText((text) => phraseOf(text, typed));
  const lines = [...found, undefined].flatMap((next, after) =>
    [...(found[after - 1]?.beside ?? []), ...all.slice(found[after - 1]?.end, next?.start)].map(
      (text): Line => ({ ...phrase(text), after }),
    ),
  );
  const errors = linesOf(output.stderr, output).map((text) => phraseOf(text, typed));
  return {
    boards: found.map(({ board }) => board),
    lines: [...lines, ...errors].filter(({ text }) => text.trim()),
  };
}

function behindPrompts(layout: Layout): Layout {
  return {
    ...layout,
    tokensOf: (line) => layout.tokensOf(line.replace(/^(?:\P{Nd}*\p{Ll}{2}\P{Nd}*?[:>?]|[>?]+) ?/u, '')),
  };
}

export function read(test: Case, output: Output, style: Style, size: Size): Reading {
  const page = pageOf(test, output, style.layouts, size);
  const hasPrompts = test.stdin !== undefined;
  const { meanings, headed } = style.counting;
  const isKnown = (phrase: Phrase): boolean =>
    keyed([phrase], new Set()).some(([key]) => meanings.has(key) || headed.has(key));
  const withoutPrompt = (line: Line): Line => {
    const typed = new Set(COMMAND_KEYWORDS.map((keyword) => keyword.toLowerCase()));
    return {
      ...line,
      ...[line, ...afterPrompts(line.text).map((rest) => phraseOf(rest, typed))].find(isKnown),
    };
  };

  // A program that was stopped may have been in the middle of a number.
  const printed = page.lines
    .filter(({ after }) => after !== undefined)
    .slice(0, output.isCut ? -1 : undefined);
  const claims = keyed(hasPrompts ? printed.map(withoutPrompt) : printed, headed).flatMap(([key, line]) => {
    const figures = (meanings.get(key) ?? []).flatMap((figure, slot) =>
      figure ? [[figure, line.numbers[slot]] as const] : [],
    );
    return figures.length > 0 ? [{ line, figures }] : [];
  });
  return { ...output, ...page, style, claims, hasPrompts };
}

/** As if the program had been stopped after this many boards. */
export function upToBoard(reading: Reading, count: number): Reading {
  const isEarly = ({ after = count }: Line): boolean => after < count;
  return {
    ...reading,
    isCut: true,
    boards: reading.boards.slice(0, count),
    lines: reading.lines.filter(isEarly),
    claims: reading.claims.filter(({ line }) => isEarly(line)),
  };
}

/** The facing that each line about a turn ends on. Such words fail nobody, and only help to place a fault. */
export function facingsIn({ lines }: Page): (Facing | undefined)[] {
  return lines.flatMap(({ text }) => {
    const said = /rotat|turn|now fac/i.test(text)
      ? /(?:fac(?:e|ing)|heading|direction)(.*)/i.exec(text)
      : null;
    return said ? [facingNamed(said[1].match(DIRECTION)?.at(-1) ?? '')] : [];
  });
}
