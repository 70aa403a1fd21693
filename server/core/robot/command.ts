import { formatNumeral, type Numeral, readNumeral } from '../numeral';
import type { Problems } from '../problem';
import { type COMMAND_KEYWORDS, Scanner } from '../scanner';
import type { Span } from '../text';
import { excerpt, explained, quote } from '../wording';
import { DEGREES_PER_FACING } from './rules';

/** The span runs from the keyword to the end of its argument, or of its line where that is not understood. */
export interface Command extends Span {
  readonly kind: (typeof COMMAND_KEYWORDS)[number] | 'unknown';
  /** Spaces or degrees; NaN where there is no usable number. */
  readonly amount: number;
  /** What the transcript echoes, where `amount` cannot say it: an unknown word, a fraction, a huge number. */
  readonly echo: string | undefined;
}

/** Up to this many digits, a double holds a number exactly. */
const EXACT_DIGITS = 15;

/** Reads the line that the scanner stands at the start of. */
export function readCommand(scanner: Scanner, problems?: Problems): Command {
  const { keyword, start, end } = scanner;
  let command: Command;
  if (keyword === 'MOVE' || keyword === 'ROTATE') {
    command = readWithAmount(scanner, keyword, problems);
  } else if (keyword === 'PICKUP' || keyword === 'QUIT') {
    scanner.advance();
    command = { start, end, kind: keyword, amount: NaN, echo: undefined };
  } else return readUnknown(scanner, problems);

  if (!scanner.startsLine) skipTrailingText(scanner, problems);
  return command;
}

/** The commands in what a player typed or a program passed, one a line. */
export function parseCommands(text: string): Command[] {
  const commands: Command[] = [];
  for (const scanner = new Scanner(text, 'robot'); !scanner.atEnd;) commands.push(readCommand(scanner));
  return commands;
}

export function skipTrailingText(scanner: Scanner, problems?: Problems): void {
  if (scanner.startsLine) return;
  const rest = scanner.takeLine();
  problems?.report(
    'trailing-text',
    rest,
    () => `${quote(scanner.text, rest)} is ignored: the line is complete without it.`,
  );
}

function readWithAmount(scanner: Scanner, kind: 'MOVE' | 'ROTATE', problems?: Problems): Command {
  const { start } = scanner;
  scanner.advance();
  const { end, value: amount } = scanner;
  const isPlain = Number.isSafeInteger(amount) && (kind === 'MOVE' || amount % DEGREES_PER_FACING === 0);
  if (!isPlain || scanner.startsLine) return readOddAmount(scanner, start, kind, problems);
  scanner.take();
  return { start, end, kind, amount, echo: undefined };
}

/** One that is missing, malformed, a fraction, huge, or no multiple of 45 degrees. */
function readOddAmount(
  scanner: Scanner,
  start: number,
  kind: 'MOVE' | 'ROTATE',
  problems?: Problems,
): Command {
  const { text } = scanner;
  if (scanner.startsLine) {
    const end = scanner.previousEnd;
    return skipBadAmount(text, { start, end, kind, amount: NaN, echo: undefined }, undefined, problems);
  }

  const field = scanner.take();
  let amount = field.value;
  let echo: string | undefined;
  if (!Number.isSafeInteger(amount) && (kind === 'ROTATE' || !Number.isNaN(amount))) {
    const numeral = readNumeral(text.slice(field.start, field.end));
    echo = numeral && formatNumeral(numeral);
    if (numeral && kind === 'ROTATE') amount = degreesOf(numeral);
  }

  const command = { start, end: field.end, kind, amount, echo };
  if (Number.isNaN(amount)) {
    const { end } = scanner.startsLine ? field : scanner.takeLine();
    return skipBadAmount(text, { ...command, end }, field, problems);
  }
  if (kind === 'ROTATE' && amount % DEGREES_PER_FACING !== 0) {
    const message = (): string =>
      `This ROTATE is skipped: ${excerpt(text, field)} is not a multiple of 45 degrees.`;
    problems?.report('bad-angle', field, message);
  }
  return command;
}

/** For a number too long for a double, a small one that turns the robot the same way, or fails to. */
function degreesOf(numeral: Numeral): number {
  const { sign, whole, fraction } = numeral;
  if (whole.length + fraction.length <= EXACT_DIGITS) return Number(formatNumeral(numeral));
  let degrees = 0;
  for (const digit of whole) degrees = (degrees * 10 + Number(digit)) % 360;
  return Number(`${sign}${degrees}${fraction ? '.5' : ''}`);
}

function skipBadAmount(
  text: string,
  command: Command,
  typed: Span | undefined,
  problems?: Problems,
): Command {
  const { kind } = command;
  const needed = kind === 'MOVE' ? 'a whole number of spaces' : 'a number of degrees';
  const message = (): string =>
    `This ${kind} is skipped: it needs ${needed}${typed ? `, not ${quote(text, typed)}` : ''}.`;
  problems?.report(kind === 'MOVE' ? 'bad-move' : 'bad-rotate', typed ?? command, message);
  return command;
}

function readUnknown(scanner: Scanner, problems?: Problems): Command {
  const word = scanner.span();
  const echo = scanner.word();
  const { start, end } = scanner.takeLine();
  const message = (): string =>
    `Unknown command: ${explained(scanner.text, word)}. The commands are MOVE, ROTATE, PICKUP and QUIT.`;
  problems?.report('unknown-command', word, message);
  return { start, end, kind: 'unknown', amount: NaN, echo };
}
