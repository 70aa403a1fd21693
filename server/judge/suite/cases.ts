import { statSync } from 'node:fs';
import { join } from 'node:path';
import { claimKind } from '../../core/claim';
import { findOpening, kindByExtension } from '../../core/detect';
import { transcriptOf } from '../../core/game';
import { MAX_FILE_BYTES } from '../../core/limits';
import type { Kind } from '../../core/scanner';
import { isLargerThan } from '../../core/transcript';
import { readText } from '../../files/read';
import { type Assignment, type Case, namedCase } from '../assignment';
import { gameOf } from './expected';
import { RABBIT_ASSIGNMENT } from '../games/rabbit';
import { Random } from './random';
import type { AssignmentName } from '../report/report';
import { ROBOT_ASSIGNMENT } from '../games/robot';

export const ASSIGNMENTS: Record<AssignmentName, Assignment> = {
  rabbit: RABBIT_ASSIGNMENT,
  robot: ROBOT_ASSIGNMENT,
};
export const DEFAULT_SEED = 1;

const RANDOM_GAMES = 20;
/** A random game that is over at once shows little. */
const FEWEST_RANDOM_STEPS = 5;
const LARGEST_INPUT = 2 ** 18;
const LARGEST_OUTPUT = 2 * 2 ** 20;
const MOST_BOARDS = 2_000;
const TOO_LARGE = 'is too large for a test';

/** The named cases, then the random games, then the cases that do not count. */
export function builtInCases(assignment: Assignment, seed = DEFAULT_SEED): Case[] {
  const named = assignment.namedCases().map((test) => ({ ...test, unfairness: assignment.unfairness(test) }));
  const random = new Random(seed);
  const games: Case[] = [];
  while (games.length < RANDOM_GAMES) {
    const test = namedCase(
      'random',
      String(games.length + 1).padStart(2, '0'),
      assignment.randomInput(random),
    );
    const steps = gameOf(test, assignment.kind).replay?.lastStep ?? 0;
    if (steps >= FEWEST_RANDOM_STEPS && !assignment.unfairness(test)) games.push(test);
  }
  return [...named.filter(counts), ...games, ...named.filter((test) => !counts(test))];
}

export const counts = (test: Case): boolean => test.unfairness === undefined;

/** Whether the case is nothing but a file and its output. */
export const isFileAlone = (test: Case): boolean => !test.stdin && !test.omitsArgument && !test.earlierInput;

export interface InputFile {
  readonly name: string;
  readonly kind: Kind;
  readonly text: string;
}

/** Those of a folder's files that are worlds or robot files. */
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

export function caseFromFile(assignment: Assignment, name: string, text: string): Case {
  const test: Case = { name, categories: [], input: assignment.tidy(text) };
  const unfairness =
    text.length > LARGEST_INPUT
      ? TOO_LARGE
      : (assignment.unfairness(test) ?? (canRun(assignment, test) ? undefined : TOO_LARGE));
  return { ...test, unfairness };
}

/** Whether there is a game to compare, of a size that a test can hold. */
export function canRun({ kind }: Assignment, test: Case): boolean {
  if (test.input.length > LARGEST_INPUT) return false;
  const game = gameOf(test, kind);
  if (game.kind !== kind || (game.kind === 'robot' && !game.replay)) return false;
  if (game.kind === 'robot' && game.file.header.isInteractive && !test.stdin) return false;
  return (game.replay?.lastStep ?? 0) <= MOST_BOARDS && !isLargerThan(transcriptOf(game, ''), LARGEST_OUTPUT);
}
