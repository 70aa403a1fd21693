import { type BracketedPair, bracketedPairAt, keywordEndAt } from './brackets';
import { isLineBreak, isPastedMinus, isSpace, toUpperCase } from './characters';
import { lineEnd } from './lines';
import type { Problems } from './problem';
import type { Span } from './text';

export const SIZE_KEYWORDS = ['ROWS', 'COLS'] as const;
export const COMMAND_KEYWORDS = ['MOVE', 'ROTATE', 'PICKUP', 'QUIT'] as const;
const WORLD_KEYWORDS = [...SIZE_KEYWORDS, 'RABBIT', 'HOLE', 'FOX', 'BUSH'] as const;
const ROBOT_KEYWORDS = ['MAP', 'INTERACTIVE_MAP', 'ROBOT', ...COMMAND_KEYWORDS] as const;
export const KEYWORDS = { world: WORLD_KEYWORDS, robot: ROBOT_KEYWORDS };
export const ALL_KEYWORDS = [...WORLD_KEYWORDS, ...ROBOT_KEYWORDS] as const;

export type Kind = keyof typeof KEYWORDS;
export type Keyword = (typeof KEYWORDS)[Kind][number];

/** The place of a number. A missing one is empty; its value is NaN, like that of a malformed one. */
export interface Field extends Span {
  readonly value: number;
}

interface Spelling {
  readonly letters: string;
  readonly keyword: Keyword;
}

/** The handout's own example doubles its first two keywords. */
const DOUBLED: readonly Spelling[] = [
  { letters: 'ROWSROWS', keyword: 'ROWS' },
  { letters: 'COLSCOLS', keyword: 'COLS' },
];

function spellingsByLength(keywords: readonly Keyword[]): Spelling[][] {
  const spellings = [
    ...keywords.map((keyword) => ({ letters: keyword, keyword })),
    ...DOUBLED.filter(({ keyword }) => keywords.includes(keyword)),
  ];
  return Array.from({ length: 16 }, (_, length) =>
    spellings.filter(({ letters }) => letters.length === length),
  );
}

const SPELLINGS = {
  world: spellingsByLength(WORLD_KEYWORDS),
  robot: spellingsByLength(ROBOT_KEYWORDS),
  either: spellingsByLength(ALL_KEYWORDS),
};

const LINE_FEED = 0x0a;
const SPACE = 0x20;
const HASH = 0x23;
const PLUS = 0x2b;
const COMMA = 0x2c;
const MINUS = 0x2d;
const SLASH = 0x2f;
const ZERO = 0x30;
const NINE = 0x39;
const LAST_ASCII = 0x7f;

/**
 * A cursor over the words of a file. Its fields describe the word it stands on, so reading a file
 * allocates nothing per word. It reports the lenient forms that it steps over.
 */
export class Scanner implements Span {
  start = 0;
  end = 0;
  /** Where the word before this one ended. */
  previousEnd = 0;
  startsLine = true;
  keyword: Keyword | undefined = undefined;
  /** NaN unless the word is a whole number. Starting as NaN would make V8 box every number that is read. */
  value!: number;
  isNumber = false;
  private readonly spellings: readonly (readonly Spelling[])[];

  constructor(
    readonly text: string,
    private readonly kind: Kind | 'either',
    private readonly problems?: Problems,
    offset = 0,
  ) {
    this.spellings = SPELLINGS[kind];
    this.end = offset;
    this.advance();
    this.startsLine = true;
  }

  get atEnd(): boolean {
    return this.start === this.text.length;
  }

  /** A silent copy, for looking ahead. */
  fork(): Scanner {
    return new Scanner(this.text, this.kind, undefined, this.start);
  }

  span(): Span {
    return { start: this.start, end: this.end };
  }

  word(): string {
    return this.text.slice(this.start, this.end);
  }

  /**
   * Moves to the next word. The end of the text counts as an empty word that starts a line.
   * Most files are read before V8 has optimised this, so the usual characters cost no call.
   */
  advance(): void {
    const { text } = this;
    const { length } = text;
    let offset = (this.previousEnd = this.end);
    let startsLine = false;
    for (; offset < length; offset++) {
      const code = text.charCodeAt(offset);
      if (code >= ZERO && code <= LAST_ASCII) break;
      if (code === SPACE) continue;
      if (code === LINE_FEED || isLineBreak(code)) startsLine = true;
      else if (this.startsRemark(code, offset)) offset = this.skipRemark(offset) - 1;
      else if (!isSpace(code)) break;
    }
    this.start = offset;
    this.startsLine = offset === length || startsLine;

    let digits = 0;
    let value = 0;
    for (; offset < length; offset++) {
      const code = text.charCodeAt(offset);
      if (code >= ZERO && code <= NINE) {
        digits++;
        value = value * 10 + (code - ZERO);
      } else if (code < ZERO || code > LAST_ASCII) {
        if (code === SPACE || code === LINE_FEED || isSpace(code) || this.startsRemark(code, offset)) break;
      }
    }
    this.end = offset;
    this.isNumber = digits > 0 && digits === offset - this.start;
    this.value = this.isNumber ? value : NaN;
    this.keyword = digits === 0 ? this.findKeyword() : undefined;
    if (this.isNumber || this.keyword || this.atEnd) return;
    this.endWordAt(offset);
    const keywordEnd = this.isNumber ? undefined : keywordEndAt(text, this.start);
    if (keywordEnd) this.endWordAt(keywordEnd);
  }

  /** Takes this word and all others on its line. */
  takeLine(): Span {
    const { start } = this;
    do this.advance();
    while (!this.startsLine);
    return { start, end: this.previousEnd };
  }

  /** Takes the word as a number, whatever it is. */
  take(): Field {
    const field = this.field();
    this.advance();
    return field;
  }

  /** Takes the word in a number's place, unless it is a keyword or begins something else on a new line. */
  takeField(acrossLines: boolean): Field {
    const belongs = this.startsLine ? acrossLines && this.isNumeric() : this.keyword === undefined;
    return belongs ? this.take() : { start: this.previousEnd, end: this.previousEnd, value: NaN };
  }

  /** Takes two coordinates, which may have a comma between them or brackets around them. */
  takePair(acrossLines: boolean): [Field, Field] {
    if (!this.isNumber && (acrossLines || !this.startsLine)) {
      const bracketed = bracketedPairAt(this.text, this.start);
      if (bracketed) return this.takeBracketed(bracketed);
      const comma = this.word().indexOf(',');
      if (comma > 0 && !Number.isNaN(this.wholeNumber(this.start + comma)))
        this.endWordAt(this.start + comma);
    }
    const first = this.takeField(acrossLines);
    if (this.text.charCodeAt(this.start) === COMMA && !this.startsLine) {
      this.end = this.start + 1;
      this.problems?.report('comma', this, "Gridworld skips this comma, but C++'s >> will stop at it.");
      this.advance();
    }
    return [first, this.takeField(acrossLines)];
  }

  /** Whether the word was meant as a number, well formed or not. */
  isNumeric(): boolean {
    return (
      this.isNumber || /^\P{L}?\p{Nd}/u.test(this.text.slice(this.start, Math.min(this.end, this.start + 2)))
    );
  }

  private field(): Field {
    const { start, end, value } = this;
    if (isPastedMinus(this.text.charCodeAt(start))) {
      const message = "This is not a plain minus sign. Gridworld reads it as one, but C++'s >> will not.";
      this.problems?.report('pasted-minus', { start, end: start + 1 }, message);
    }
    return { start, end, value };
  }

  private takeBracketed(pair: BracketedPair): [Field, Field] {
    this.problems?.report(
      'brackets',
      pair,
      "Gridworld skips these brackets, but C++'s >> will stop at them.",
    );
    const [first, second] = pair.numbers.map(({ start, end }) => {
      this.start = start;
      this.endWordAt(end);
      return this.field();
    });
    this.end = pair.end;
    this.advance();
    return [first, second];
  }

  private endWordAt(end: number): void {
    this.end = end;
    this.value = this.wholeNumber(end);
    this.isNumber = !Number.isNaN(this.value);
    this.keyword = this.isNumber ? undefined : this.findKeyword();
  }

  private wholeNumber(end: number): number {
    let offset = this.start;
    if (offset === end) return NaN;
    const first = this.text.charCodeAt(offset);
    const isNegative = first === MINUS || isPastedMinus(first);
    if ((isNegative || first === PLUS) && ++offset === end) return NaN;

    let value = 0;
    for (; offset < end; offset++) {
      const digit = this.text.charCodeAt(offset) - ZERO;
      if (digit < 0 || digit > 9) return NaN;
      value = value * 10 + digit;
    }
    return isNegative ? 0 - value : value;
  }

  private findKeyword(): Keyword | undefined {
    const { text, start } = this;
    const length = this.end - start;
    if (length >= this.spellings.length) return undefined;
    const candidates = this.spellings[length];
    for (let index = 0; index < candidates.length; index++) {
      const { letters, keyword } = candidates[index];
      let matched = 0;
      while (
        matched < length &&
        toUpperCase(text.charCodeAt(start + matched)) === letters.charCodeAt(matched)
      ) {
        matched++;
      }
      if (matched === length) return keyword;
    }
    return undefined;
  }

  private startsRemark(code: number, offset: number): boolean {
    return code === HASH || (code === SLASH && this.text.charCodeAt(offset + 1) === SLASH);
  }

  private skipRemark(start: number): number {
    const end = lineEnd(this.text, start);
    const message =
      'These files have no comments. Gridworld skips this remark, but your program will read it.';
    this.problems?.report('remark', { start, end }, message);
    return end;
  }
}
