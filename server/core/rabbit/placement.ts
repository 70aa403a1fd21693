import type { Position } from '../board';
import { blame, faultIn } from '../field';
import { MAX_FOXES, MAX_WORLD_SIZE } from '../limits';
import { causeAt, type Problems } from '../problem';
import type { Field } from '../scanner';
import { type Edit, replace, type Span } from '../text';
import { reportError } from './errors';

export const ACTORS = ['RABBIT', 'HOLE', 'FOX', 'BUSH'] as const;
export type Actor = (typeof ACTORS)[number];

/** `beyondLimit` is off any board, but goes unreported: the illegal size above it is the one cause. */
export type Placement = 'placed' | 'malformed' | 'offBoard' | 'cellTaken' | 'surplus' | 'beyondLimit';

/** An actor's entry. Its row and column are NaN where they are not whole numbers. */
export interface Entry extends Span, Position {
  readonly actor: Actor;
  readonly rowField: Field;
  readonly columnField: Field;
  placement: Placement;
}

export function keywordOf({ start, actor }: Entry): Span {
  return { start, end: start + actor.length };
}

function coordinatesOf({ rowField, columnField }: Entry): Span {
  return { start: rowField.start, end: columnField.end };
}

/** The fewest edits that put an entry on a cell. */
export function placeOn(entry: Entry, { row, column }: Position): Edit[] {
  if (Number.isNaN(entry.row + entry.column))
    return [{ start: keywordOf(entry).end, end: entry.end, text: ` ${row} ${column}` }];
  return [
    ...(entry.row === row ? [] : [replace(entry.rowField, String(row))]),
    ...(entry.column === column ? [] : [replace(entry.columnField, String(column))]),
  ];
}

const ERROR_PREFIXES = { RABBIT: 'rabbit', HOLE: 'hole', FOX: undefined, BUSH: undefined } as const;

/** Puts entries on the board in file order, and reports each one that does not go there. */
export class Placer {
  readonly placed: Record<Actor, Entry[]> = { RABBIT: [], HOLE: [], FOX: [], BUSH: [] };
  private readonly occupants = new Array<Entry | undefined>(MAX_WORLD_SIZE ** 2);

  /** Pass Infinity for a size that is not known. */
  constructor(
    private readonly text: string,
    private readonly rows: number,
    private readonly columns: number,
    private readonly problems: Problems,
  ) {}

  place(entry: Entry): Placement {
    const { actor, row, column } = entry;
    if (!(row >= 1 && row <= this.rows && column >= 1 && column <= this.columns))
      return this.refuseOffBoard(entry);
    if (row > MAX_WORLD_SIZE || column > MAX_WORLD_SIZE) return 'beyondLimit';

    const cell = (row - 1) * MAX_WORLD_SIZE + column - 1;
    const occupant = this.occupants[cell];
    if (occupant) return this.refuseTakenCell(entry, occupant);

    const others = this.placed[actor];
    if (actor !== 'BUSH' && others.length === (actor === 'FOX' ? MAX_FOXES : 1)) {
      return this.refuseSurplus(entry, others[0]);
    }
    this.occupants[cell] = entry;
    others.push(entry);
    return 'placed';
  }

  private refuseOffBoard(entry: Entry): Placement {
    const { actor, rowField, columnField } = entry;
    const rowFault = faultIn(this.text, rowField, 'row', 1, this.rows);
    const fault = rowFault ?? faultIn(this.text, columnField, 'column', 1, this.columns);
    const field = rowFault ? rowField : columnField;
    const at = blame(field, entry);
    const isMalformed = Number.isNaN(field.value);
    const reason = isMalformed ? `${fault}` : `${rowFault ? 'row' : 'column'} ${fault}`;

    const prefix = ERROR_PREFIXES[actor];
    if (prefix) reportError(this.problems, `${prefix}-off-board`, causeAt(at, reason));
    else
      this.problems.report(isMalformed ? 'entry-malformed' : 'entry-off-board', at, skipped(actor, reason));
    return isMalformed ? 'malformed' : 'offBoard';
  }

  private refuseTakenCell(entry: Entry, occupant: Entry): Placement {
    const { actor, row, column } = entry;
    const cause = causeAt(occupant, `${occupant.actor} ${row} ${column} already took this cell`);
    const prefix = ERROR_PREFIXES[actor];
    if (prefix) reportError(this.problems, `${prefix}-cell-taken`, cause, coordinatesOf(entry));
    else
      this.problems.report(
        'entry-cell-taken',
        coordinatesOf(entry),
        skipped(actor, 'its cell is taken'),
        cause,
      );
    return 'cellTaken';
  }

  private refuseSurplus(entry: Entry, first: Entry): Placement {
    const { actor } = entry;
    if (actor === 'FOX') {
      this.problems.report(
        'too-many-foxes',
        entry,
        skipped(actor, `a world holds ${MAX_FOXES} foxes at most`),
      );
    } else reportSecond(this.problems, actor, entry, first);
    return 'surplus';
  }
}

export function reportSecond(problems: Problems, keyword: string, second: Span, first: Span): void {
  const cause = causeAt(first, `the first ${keyword} is here`);
  problems.report('second-entry', second, skipped(keyword, 'a world has only one'), cause);
}

function skipped(keyword: string, reason: string): string {
  return `This ${keyword} is skipped: ${reason}.`;
}
