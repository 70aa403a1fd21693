import type { Position } from '../../../../core/board';
import type { Tally } from '../../../../core/robot/items';
import { NUMBER, type Phrase } from './phrases';

export type Figures = Tally & Position;
export type Figure = keyof Figures;

/** What each number means in each kind of line that a program prints. */
export interface Counting {
  readonly meanings: ReadonlyMap<string, readonly (Figure | undefined)[]>;
  /** The kinds of line that stand under more than one heading, such as "Gold: 2" under "Left:" and "Collected:". */
  readonly headed: ReadonlySet<string>;
  /** Whether it has been seen to say what it has picked up. */
  readonly givesResults: boolean;
}

/** A game's output, and how it stood at its end. */
export interface Sample {
  readonly phrases: readonly Phrase[];
  readonly figures: Figures;
}

type Item = 'gold' | 'diamonds';

/** Any way to mention an item, down to its letter. */
export const ABOUT_ITEMS = /[Gg]old|GOLD|[Dd]i?am[oa]n?d|DIAMOND|[Gg]em|\b[GD]\b/;
const ITEM = /gold|di?am[oa]n?d/gi;
const LEFT = /left|remain/i;
const PICKED = /pick|collect/i;
const CLAUSE_END = /[,;|()]|\. |\band\b/;
/** No game in a sample takes more items than this, and none holds more than that. */
const [MOST_TAKEN, MOST_ITEMS] = [10, 100];

const kindOf = ({ wording, numbers }: Phrase): string => `${wording} ${numbers.length}`;

/** Each phrase with numbers, and the key that its meanings are kept under. */
export function keyed<Line extends Phrase>(
  phrases: readonly Line[],
  headed: ReadonlySet<string>,
): [string, Line][] {
  let heading = '';
  return phrases.flatMap((phrase): [string, Line][] => {
    if (phrase.numbers.length === 0) heading = phrase.wording || heading;
    if (phrase.numbers.length === 0 || !/\p{L}/u.test(phrase.text)) return [];
    const kind = kindOf(phrase) + (phrase.wording ? '' : phrase.text.replace(/\P{L}/gu, ''));
    return [[headed.has(kind) ? `${heading}: ${kind}` : kind, phrase]];
  });
}

/**
 * Learns from two games on one map: an `idle` one, and a `busy` one after which every figure is another.
 * A number means what it is seen to follow, unless the words beside it plainly say that it should be something else.
 */
export function learnCounting(idle: Sample, busy: Sample, wanted: readonly Figure[]): Counting {
  const plain = keyed(idle.phrases, new Set());
  const differs = ([kind, { numbers }]: [string, Phrase]): boolean =>
    plain.some(([other, phrase]) => other === kind && String(phrase.numbers) !== String(numbers));
  const headed = new Set(plain.filter(differs).map(([kind]) => kind));
  const [atRest, atEnd] = [idle, busy].map(({ phrases }) => new Map(keyed(phrases, headed)));

  const followed = (key: string, slot: number): Figure | undefined =>
    wanted.find(
      (figure) =>
        atEnd.get(key)?.numbers[slot] === busy.figures[figure] &&
        (atRest.get(key)?.numbers[slot] ?? idle.figures[figure]) === idle.figures[figure],
    );
  const lines = [...new Map([...atRest, ...atEnd])];
  const seen = new Set(lines.flatMap(([key, { numbers }]) => numbers.map((_, slot) => followed(key, slot))));

  const meanings = lines.map(([key, phrase]): [string, (Figure | undefined)[]] => {
    const labels = labelsOf(phrase);
    const meaningOf = (_: number, slot: number): Figure | undefined => {
      const [figure, label] = [followed(key, slot), labels[slot]];
      if (!label || figure === 'row' || figure === 'column') return figure;
      if (figure) return `${label.item}${figure.endsWith('Left') ? 'Left' : 'PickedUp'}`;

      // Only a line that is printed whatever happens can be told from one about the latest pickup.
      const [first, last] = [atRest, atEnd].map((phrases) => phrases.get(key)?.numbers[slot]);
      if (first === undefined) return undefined;
      if (LEFT.test(label.words) && !PICKED.test(label.words)) return `${label.item}Left`;
      const isCounter = (first === 0 && Math.abs(last ?? 0) <= MOST_TAKEN) || Math.abs(first) > MOST_ITEMS;
      const pickedUp = `${label.item}PickedUp` as const;
      return isCounter && (!seen.has(pickedUp) || phrase.wording === 'you picked up gold and diamond')
        ? pickedUp
        : undefined;
    };
    return [key, phrase.numbers.map(meaningOf)];
  });
  return {
    meanings: new Map(meanings.filter(([, figures]) => figures.some(Boolean))),
    headed,
    givesResults: meanings.some(([, figures]) => figures.includes('diamondsPickedUp')),
  };
}

/** For each number, the item that it plainly counts, and the words that go with it. */
function labelsOf({ text }: Phrase): ({ item: Item; words: string } | undefined)[] {
  return text.split(CLAUSE_END).flatMap((clause) => {
    const pieces = clause.split(NUMBER);
    const items = pieces.map((piece) => piece.match(ITEM) ?? []);
    // "Gold: 2 Diamonds: 3" has no item after its last number, and "2 gold 3 diamonds" none before its first.
    const [leads, trails] = [items[0].length > 0, items[items.length - 1].length > 0];
    const isPlain = leads !== trails && items.every(({ length }) => length <= 1);
    return pieces.slice(1).map((_, index) => {
      const at = leads ? index : index + 1;
      if (!isPlain || items[at].length === 0) return undefined;
      return { item: /^g/i.test(items[at][0] ?? '') ? 'gold' : 'diamonds', words: pieces[at] } as const;
    });
  });
}

/** A number on a line that names no item, such as a command's own, can follow a count by chance. Other games tell. */
export function withoutCoincidences(
  counting: Counting,
  games: readonly { phrases: readonly Phrase[]; moments: readonly Figures[] }[],
): Counting {
  const kept = new Map(counting.meanings);
  for (const { phrases, moments } of games) {
    for (const [key, { text, numbers }] of keyed(phrases, counting.headed)) {
      const isRightAt = (moment: Figures): boolean =>
        (kept.get(key) ?? []).every(
          (figure, slot) =>
            !figure || figure === 'row' || figure === 'column' || moment[figure] === numbers[slot],
        );
      if (!ABOUT_ITEMS.test(text) && !moments.some(isRightAt)) kept.delete(key);
    }
  }
  return { ...counting, meanings: kept };
}
