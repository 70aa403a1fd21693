import { type Opening, scanFrom } from '../detect';
import { causeAt, type Problems } from '../problem';
import type { Scanner } from '../scanner';
import type { Span } from '../text';
import { quote } from '../wording';
import { reportError } from './errors';
import { type Header, readHeader, readSize, type SizeKeyword, skipToNextEntry } from './header';
import { type Actor, type Entry, Placer, reportSecond } from './placement';
import type { Layout, World } from './world';

/** A word that is no keyword, with the numbers or the note after it. */
export interface UnknownEntry extends Span {
  readonly word: Span;
}

/** Entries that are not placed are kept for the editor's sake. Past this many, the file is junk. */
const MOST_ENTRIES_KEPT = 10_000;

export interface WorldFile {
  readonly text: string;
  readonly header: Header;
  /** Every actor's entry, placed or not, in file order. */
  readonly entries: readonly Entry[];
  readonly unknownEntries: readonly UnknownEntry[];
  /** What could be placed. Where the header gives no size, the board is just large enough for it. */
  readonly layout: Layout<Entry>;
  /** Undefined if the file has an error. */
  readonly world: World<Entry> | undefined;
}

export function parseWorld(text: string, opening: Opening, problems: Problems): WorldFile {
  const scanner = scanFrom(text, opening, problems);
  const header = readHeader(scanner, problems);
  const [rows, columns] = [header.ROWS?.size, header.COLS?.size];
  const placer = new Placer(text, rows ?? Infinity, columns ?? Infinity, problems);
  const entries: Entry[] = [];
  const unknownEntries: UnknownEntry[] = [];

  while (!scanner.atEnd) {
    const { keyword } = scanner;
    if (keyword === undefined) skipUnknown(scanner, unknownEntries, problems);
    else if (keyword === 'ROWS' || keyword === 'COLS') readLateSize(scanner, keyword, header, problems);
    else {
      const entry = readEntry(scanner, keyword as Actor);
      entry.placement = placer.place(entry);
      if (entry.placement === 'placed' || entries.length < MOST_ENTRIES_KEPT) entries.push(entry);
    }
  }

  // In a file with nothing of a world in it, the missing header says it all.
  if (entries.length > 0 || header.COLS?.field) reportMissingActors(header, entries, problems);

  const layout = layoutOf(placer.placed, rows, columns);
  return {
    text,
    header,
    entries,
    unknownEntries,
    layout,
    world: problems.firstError ? undefined : (layout as World<Entry>),
  };
}

function readEntry(scanner: Scanner, actor: Actor): Entry {
  const { start } = scanner;
  scanner.advance();
  const { 0: rowField, 1: columnField } = scanner.takePair(true);
  if (Number.isNaN(rowField.value + columnField.value)) skipToNextEntry(scanner);
  const end = scanner.previousEnd;
  return {
    start,
    end,
    actor,
    row: rowField.value,
    column: columnField.value,
    rowField,
    columnField,
    placement: 'placed',
  };
}

/** A ROWS or COLS among the actors: a second one, or the one whose absence the header has reported. */
function readLateSize(scanner: Scanner, keyword: SizeKeyword, header: Header, problems: Problems): void {
  const first = header[keyword];
  if (!first) {
    header[keyword] = readSize(scanner, keyword, problems);
    return;
  }
  const { start } = scanner;
  scanner.advance();
  reportSecond(problems, keyword, { start, end: scanner.takeField(true).end }, first);
}

function skipUnknown(scanner: Scanner, unknownEntries: UnknownEntry[], problems: Problems): void {
  const first = scanner.span();
  const isStray = scanner.isNumeric();
  do scanner.advance();
  while (scanner.isNumeric() || (!isStray && continuesNote(scanner)));

  const { text, previousEnd } = scanner;
  if (isStray) {
    const numbers = { start: first.start, end: previousEnd };
    problems.report(
      'stray-number',
      numbers,
      () => `${quote(text, numbers)} belongs to no entry, and is skipped.`,
    );
  } else {
    const message = (): string =>
      `${quote(text, first)} is skipped: an entry starts with RABBIT, HOLE, FOX or BUSH.`;
    problems.report('unknown-word', first, message);
    if (unknownEntries.length < MOST_ENTRIES_KEPT) {
      unknownEntries.push({ start: first.start, end: previousEnd, word: first });
    }
  }
}

/** Without a number after it, even a keyword is only a word, as in "next to the hole". */
function continuesNote(scanner: Scanner): boolean {
  if (scanner.startsLine) return false;
  const next = scanner.fork();
  next.advance();
  return !next.isNumeric();
}

function reportMissingActors(header: Header, entries: readonly Entry[], problems: Problems): void {
  const at: Span = header.COLS ?? header.ROWS ?? entries[0];
  const first = (wanted: Actor): Entry | undefined => entries.find(({ actor }) => actor === wanted);
  const noEntry = (actor: Actor): string => `the file has no ${actor} entry`;

  if (!first('RABBIT')) reportError(problems, 'rabbit-missing', causeAt(at, noEntry('RABBIT')));
  if (!first('HOLE')) reportError(problems, 'hole-missing', causeAt(at, noEntry('HOLE')));
  if (
    !entries.some(
      ({ actor, placement }) => actor === 'FOX' && (placement === 'placed' || placement === 'beyondLimit'),
    )
  ) {
    const skipped = first('FOX');
    const cause = skipped ? causeAt(skipped, 'every FOX entry is skipped') : causeAt(at, noEntry('FOX'));
    reportError(problems, 'fox-missing', cause);
  }
}

function layoutOf(placed: Record<Actor, Entry[]>, rows?: number, columns?: number): Layout<Entry> {
  const farthest = (axis: 'row' | 'column'): number =>
    Math.max(1, ...Object.values(placed).flatMap((entries) => entries.map((entry) => entry[axis])));
  return {
    rows: rows ?? farthest('row'),
    columns: columns ?? farthest('column'),
    rabbit: placed.RABBIT[0],
    hole: placed.HOLE[0],
    foxes: placed.FOX,
    bushes: placed.BUSH,
  };
}
