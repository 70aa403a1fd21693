/** A line of a program's output, apart from what changes from one command to the next. */
export interface Phrase {
  readonly text: string;
  /** Its fixed words, in small letters and in the singular. */
  readonly words: readonly string[];
  readonly numbers: readonly number[];
  /** The same for every line that one statement prints. */
  readonly wording: string;
}

export const NUMBER = /(?:(?<!\w)-)?\d+(?:\.\d+)?/g;
export const DIRECTION = /\b(?:(?:north|south)[-_ ]?(?:east|west)?|east|west)\b/gi;
const LONGEST_LINE = 400;

const SPELT = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const SPELT_COUNT = new RegExp(
  `\\b(?:no|${SPELT.join('|')})\\b(?=(?: \\w+){0,2} (?:gold|diamond))|(?<=[:=] *)(?:none|zero)\\b`,
  'gi',
);

/** `typed` are the words of the commands, which a program may echo. */
export function phraseOf(line: string, typed: ReadonlySet<string>): Phrase {
  const text = line
    .slice(-LONGEST_LINE)
    .replace(SPELT_COUNT, (word) => String(Math.max(SPELT.indexOf(word.toLowerCase()), 0)));
  const words = (
    text
      .replace(DIRECTION, ' ')
      .toLowerCase()
      .match(/\p{L}{2,}|[?!]/gu) ?? []
  )
    .filter((word) => !typed.has(word) && !/^[ns][ew]$/.test(word))
    .map((word) => word.replace(/(?<=..)s$/, ''));
  return { text, words, numbers: (text.match(NUMBER) ?? []).map(Number), wording: words.join(' ') };
}

/** A typed command is not echoed through a pipe, so what follows a prompt shares its line. */
export function afterPrompts(line: string): string[] {
  return [...line.slice(0, LONGEST_LINE).matchAll(/[:>?$#)] ?/g)].map(({ index, 0: mark }) =>
    line.slice(index + mark.length),
  );
}
