import type { Mistake } from '../assignment';
import type { CheckRecord } from '../cpp/checks/records';

/** A use of memory that fails a run, even one whose output is right. */
export interface Misuse {
  /** `missingReturn` is the use of a result that a function never gave. */
  readonly tag: 'outOfBounds' | 'useAfterFree' | 'doubleFree' | 'wrongDelete' | 'boardLeak' | 'missingReturn';
}

/** The name of each, unless a mistake in the game accounts for it. */
export const MISUSE_MISTAKES: Record<Misuse['tag'], Mistake> = {
  outOfBounds: {
    id: 'out-of-bounds',
    summary:
      "An index goes outside its array. Check it before it is used, and leave room for the '\\0' that ends a C string.",
  },
  useAfterFree: {
    id: 'use-after-free',
    summary:
      'Memory is used after it has been freed. Free it last: the rows first, and then the array that holds them.',
  },
  doubleFree: {
    id: 'double-free',
    summary:
      'Memory is freed twice. Delete it in one place, never call a destructor yourself, and pass an object that owns memory by reference.',
  },
  wrongDelete: {
    id: 'wrong-delete',
    summary:
      'The form of delete does not match. Use delete[] for new[], delete for new, and free for malloc.',
  },
  boardLeak: {
    id: 'rows-not-freed',
    summary:
      'The destructor does not free the whole board. It must delete[] each row, and then the array of rows.',
  },
  missingReturn: {
    id: 'missing-return',
    summary: 'A function can reach its end without a return. Give every path one.',
  },
};

/** The first, since the others may follow from it. */
export function misuseIn(
  records: readonly CheckRecord[],
): { misuse: Misuse; record: CheckRecord } | undefined {
  const record = records.find(({ kind }) => Object.hasOwn(MISUSE_MISTAKES, kind));
  return record && { misuse: { tag: record.kind as Misuse['tag'] }, record };
}
