import { MAX_MAP_SIZE } from '../limits';
import { takeEntry } from '../line-role';
import { Scanner } from '../scanner';
import { insert, type Span } from '../text';
import { isRowWord } from './items';

/** Some PDF viewers copy lines with nothing at all between them. */
const ROW_AGAINST_ROBOT = /^[^#/\r\n]*?[_GD]ROBOT /m;
const SEAM = /(?<=\d)(?=[_GD]{2})|(?<=[_GD])(?=ROBOT )|(?<=\d|ST|TH|PICKUP)(?=MOVE|ROTATE|PICKUP|QUIT)/g;

/**
 * Where the line breaks belong in a robot file that was pasted without them, from its header on.
 * Empty unless that is what keeps the header, the rows and ROBOT from being read.
 */
export function missingBreaks(text: string, headerStart: number): Span[] {
  const scanner = new Scanner(text, 'robot', undefined, headerStart);
  if (scanner.keyword !== 'MAP' && scanner.keyword !== 'INTERACTIVE_MAP') return [];
  if (ROW_AGAINST_ROBOT.test(text.slice(headerStart))) {
    return Array.from(text.slice(headerStart).matchAll(SEAM), ({ index }) => insert(headerStart + index, ''));
  }
  scanner.advance();
  const [rows, columns] = scanner.takePair(false).map(({ value }) => value);
  if (rows > MAX_MAP_SIZE) return [];

  const breaks: Span[] = [];
  let rowCount = 0;
  while (isRowWord(scanner.word())) {
    breaks.push(...gapBefore(scanner));
    const between = takeRows(scanner, columns);
    for (const gap of between) breaks.push(gap);
    rowCount += between.length + 1;
  }
  const runsIntoRobot = rowCount > 0 && !scanner.startsLine && scanner.word().toUpperCase() === 'ROBOT';
  if (!runsIntoRobot && (rowCount !== rows || breaks.length === 0)) return [];
  return [...breaks, ...breaksBetweenEntries(scanner, text.length)];
}

/** The gaps before each keyword that is not first on its line, and before each word with a number, such as `JUMP 4`. */
export function breaksBetweenEntries(scanner: Scanner, end: number): Span[] {
  const breaks: Span[] = [];
  while (scanner.start < end) {
    const gap = gapBefore(scanner);
    if (scanner.keyword) {
      breaks.push(...gap);
      takeEntry(scanner);
    } else {
      const isWord = !scanner.isNumeric();
      scanner.advance();
      if (isWord && scanner.isNumber && !scanner.startsLine) breaks.push(...gap);
    }
  }
  return breaks;
}

function gapBefore({ startsLine, previousEnd, start }: Scanner): Span[] {
  return startsLine ? [] : [{ start: previousEnd, end: start }];
}

/** Takes the cells on a line, and returns the gaps between the rows that they make. */
function takeRows(scanner: Scanner, columns: number): Span[] {
  const words: Span[] = [];
  do {
    words.push(scanner.span());
    scanner.advance();
  } while (!scanner.startsLine && isRowWord(scanner.word()));

  const widths = words.map(({ start, end }) => end - start);
  const isRowPerWord = words.length > 1 && widths.every((width) => width > 1);
  const rows = isRowPerWord ? words : rowsOfCells(words, columns);
  return rows.slice(1).map(({ start }, above) => ({ start: rows[above].end, end: start }));
}

/** Where the spaces do not part the rows, the header's width does, if it comes out even. */
function rowsOfCells(words: readonly Span[], columns: number): readonly Span[] {
  const rowCount = words.reduce((cells, { start, end }) => cells + end - start, 0) / columns;
  if (!Number.isInteger(rowCount) || rowCount < 2 || rowCount > MAX_MAP_SIZE) return [];

  const rows: { start: number; end: number }[] = [];
  let cells = 0;
  for (const { start, end } of words) {
    for (let offset = start; offset < end; offset++) {
      if (cells++ % columns === 0) rows.push({ start: offset, end: offset });
      rows[rows.length - 1].end = offset + 1;
    }
  }
  return rows;
}
