import { statSync } from 'node:fs';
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
    const path = join(folder, name);
    if (!mayBeInput || statSync(path).size > (byExtension ? MAX_FILE_BYTES : LARGEST_INPUT)) return [];
    const text = readText(path);
    const kind = byExtension ? (findOpening(text)?.kind ?? byExtension) : claimKind(text);
    return kind ? [{ name, kind, text }] : [];
  });
}

/** The student's own inputs, among the files of their folder. */
export function ownCases(assignment: Assignment, folder: string, files: readonly string[]): Case[] {
  const own = findInputFiles(folder, files).filter(({ kind }) => kind === assignment.kind);
  return own
    .slice(0, MOST_OWN_FILES)
    .map(({ name, text }) => caseFromFile(assignment, `yours/${name}`, text));
}

export function caseFromFile(assignment: Assignment, name: string, text: string): Case {
  const test: Case = { name, categories: [], input: assignment.tidy(text) };
  const unfairness =
    text.length > LARGEST_INPUT
      ? TOO_LARGE
      : (assignment.unfairness(test) ?? (canRun(assignment, test) ? undefined : TOO_LARGE));
  return { ...test, unfairness };
}

/** Whether there is a game to compare, of a size that a test can hold. */
export function canRun(assignment: Assignment, test: Case): boolean {
  const game = test.input.length > LARGEST_INPUT ? undefined : assignment.rightGame(test);
  return (
    !!game &&
    (game.replay?.lastStep ?? 0) <= MOST_BOARDS &&
    !isLargerThan(transcriptOf(game, ''), LARGEST_OUTPUT)
  );
}
