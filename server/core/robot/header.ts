import type { Size } from '../board';
import { blame, faultIn, isMissing } from '../field';
import { MAX_MAP_SIZE } from '../limits';
import type { Problems } from '../problem';
import type { Field, Scanner } from '../scanner';
import type { Span } from '../text';
import { excerpt, quote } from '../wording';
import { skipTrailingText } from './command';
import { isRowWord } from './items';

/** The MAP line, or the line in its place. It is empty where the file starts with something else. */
export interface MapHeader extends Span {
  readonly isInteractive: boolean;
  /** Undefined where the keyword itself is wrong. */
  readonly fields: readonly [rows: Field, columns: Field] | undefined;
  /** Each is undefined unless it is a legal size. */
  readonly rows: number | undefined;
  readonly columns: number | undefined;
}

export const MAP_TOO_LARGE = 'The map is larger than the limit of 1,000 × 1,000';

export function readMapHeader(scanner: Scanner, problems: Problems): MapHeader {
  const { keyword, text, start } = scanner;
  if (keyword !== 'MAP' && keyword !== 'INTERACTIVE_MAP') return readFalseHeader(scanner, problems);

  scanner.advance();
  const fields = scanner.takePair(false);
  const span = { start, end: scanner.previousEnd };
  const readSize = (field: Field, name: string): number | undefined => {
    const fault = faultIn(text, field, name, 1, MAX_MAP_SIZE);
    if (!fault) return field.value;
    if (field.value > MAX_MAP_SIZE)
      problems.report('over-limit', field, `${MAP_TOO_LARGE}: it says ${excerpt(text, field)}.`);
    else problems.report('map-header', blame(field, span), `The map's size is not valid: ${fault}.`);
    return undefined;
  };

  const rows = readSize(fields[0], 'number of rows');
  // A bare MAP, like MAP 3x5, is one mistake and not two.
  const columns =
    Number.isNaN(fields[0].value) && isMissing(fields[1])
      ? undefined
      : readSize(fields[1], 'number of columns');
  if (rows && columns) skipTrailingText(scanner, problems);
  else if (!scanner.startsLine) span.end = scanner.takeLine().end;
  return { ...span, isInteractive: keyword === 'INTERACTIVE_MAP', fields, rows, columns };
}

function readFalseHeader(scanner: Scanner, problems: Problems): MapHeader {
  const { start } = scanner;
  const word = scanner.word();
  const found = scanner.atEnd ? '' : `, not ${quote(scanner.text, scanner)}`;
  problems.report(
    'map-header',
    scanner,
    `A robot file must start with MAP and its rows and columns${found}.`,
  );

  const isAttempt = !scanner.atEnd && scanner.keyword === undefined && !isRowWord(word);
  const end = isAttempt ? scanner.takeLine().end : start;
  return {
    start,
    end,
    isInteractive: isAttempt && /^i/i.test(word),
    fields: undefined,
    rows: undefined,
    columns: undefined,
  };
}

export function headerText(
  { isInteractive }: Pick<MapHeader, 'isInteractive'>,
  { rows, columns }: Size,
): string {
  return `${isInteractive ? 'INTERACTIVE_MAP' : 'MAP'} ${rows} ${columns}`;
}
