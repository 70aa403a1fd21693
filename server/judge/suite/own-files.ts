import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { claimKind } from '../../core/claim';
import { findOpening, kindByExtension } from '../../core/detect';
import { transcriptOf } from '../../core/game';
import { MAX_FILE_BYTES } from '../../core/limits';
import type { Kind } from '../../core/scanner';
import { isLargerThan } from '../../core/transcript';
import { readText } from '../../files/read';
import type { Assignment, Case, Unfairness } from '../assignment';

const MOST_OWN_FILES = 100;
const LARGEST_INPUT = 2 ** 18;
const LARGEST_OUTPUT = 2 * 2 ** 20;
const MOST_BOARDS = 2_000;

/** Added to an interactive map's name, it names the file of commands to type into it. */
export const TYPED_EXTENSION = '.typed';

/** The group of the one input that the user asks to see played. */
export const ASKED_FOR = 'input';
export const isAskedFor = ({ name }: Pick<Case, 'name'>): boolean => name.startsWith(`${ASKED_FOR}/`);

export const TOO_LARGE: Unfairness = { tag: 'tooLarge' };

export interface InputFile {
  readonly name: string;
  readonly kind: Kind;
  readonly text: string;
}

/** Those of a folder's files that hold a game. */
export function findInputFiles(folder: string, files: readonly string[]): InputFile[] {
  return files.flatMap((name) => {
    const byExtension = kindByExtension(name);
    const mayBeInput = byExtension ?? /(\.(txt|in|dat|input|map)|^[^.]*)$/i.test(name);
    const mostBytes = byExtension ? MAX_FILE_BYTES : LARGEST_INPUT;
    const text = mayBeInput ? readIfPossible(join(folder, name), mostBytes) : undefined;
    if (text === undefined) return [];
    const kind = byExtension ? (findOpening(text)?.kind ?? byExtension) : claimKind(text);
    return kind ? [{ name, kind, text }] : [];
  });
}

/** The student's own inputs, among the files of their folder. */
export function ownCases(assignment: Assignment, folder: string, files: readonly string[]): Case[] {
  const own = findInputFiles(folder, files).filter(({ kind }) => kind === assignment.kind);
  return own.slice(0, MOST_OWN_FILES).map(({ name, text }) =>
    caseFromFile(assignment, `yours/${name}`, text, {
      isOwn: true,
      stdin: typedBeside(join(folder, name)),
    }),
  );
}

/** The commands that are kept beside an interactive map. */
export function typedBeside(path: string): string | undefined {
  return existsSync(path + TYPED_EXTENSION)
    ? readIfPossible(path + TYPED_EXTENSION, LARGEST_INPUT)
    : undefined;
}

/** A file that cannot be read is no input, and no reason to stop a test. */
function readIfPossible(path: string, mostBytes: number): string | undefined {
  try {
    return statSync(path).size > mostBytes ? undefined : readText(path);
  } catch {
    return undefined;
  }
}

export function caseFromFile(
  assignment: Assignment,
  name: string,
  text: string,
  extra: Partial<Case> = {},
): Case {
  const stdin = extra.stdin === undefined ? undefined : assignment.tidy(extra.stdin);
  const input = assignment.tidy(text);
  return withFairness(assignment, { name, categories: [], ...extra, input, stdin, isExtraCredit: !!stdin });
}

export function withFairness(assignment: Assignment, test: Case): Case {
  const unfairness =
    test.input.length > LARGEST_INPUT
      ? TOO_LARGE
      : (assignment.unfairness(test) ?? (isTooLarge(assignment, test) ? TOO_LARGE : undefined));
  return { ...test, unfairness };
}

export function isTooLarge(assignment: Assignment, test: Case): boolean {
  if (test.input.length > LARGEST_INPUT) return true;
  const game = assignment.rightGame(test);
  return (
    !!game &&
    ((game.replay?.lastStep ?? 0) > MOST_BOARDS || isLargerThan(transcriptOf(game, ''), LARGEST_OUTPUT))
  );
}
