import { findOpening, type Opening, otherFormat } from './detect';
import { FILE_TOO_LARGE, MAX_FILE_BYTES, MAX_PROBLEMS_SHOWN } from './limits';
import { locator } from './lines';
import { type Problem, type ProblemCode, Problems } from './problem';
import { reportNoWinner, reportOtherReading } from './rabbit/findings';
import { parseWorld, type WorldFile } from './rabbit/parse';
import { keywordOf } from './rabbit/placement';
import { rabbitTranscript } from './rabbit/print';
import { RabbitReplay } from './rabbit/replay';
import { rabbitRules } from './rabbit/rules';
import { reportRobotFindings } from './robot/findings';
import { parseRobotFile, type RobotFile } from './robot/parse';
import { RobotTranscript } from './robot/print';
import { replayRobotFile, type RobotReplay } from './robot/replay';
import type { Kind } from './scanner';
import { DEFAULT_SETTINGS, type Settings } from './settings';
import { oneLineTranscript, type Transcript } from './transcript';

export interface Options {
  /** The kind to assume where the content does not tell; the file's extension or the editor's language. */
  readonly assumedKind?: Kind;
  readonly settings?: Settings;
  readonly problemLimit?: number;
  /** False saves playing a world a second time, under the other reading of `blockedActor`. */
  readonly hints?: boolean;
}

interface Analysis {
  readonly text: string;
  readonly options: Options;
  /** Errors first, then in file order. */
  readonly problems: readonly Problem[];
  /** How many there are of each, listed or not. */
  readonly problemCounts: ReadonlyMap<ProblemCode, number>;
  /** What stops the game from being played. There is a replay exactly when this is undefined. */
  readonly error: Problem | undefined;
}

export interface WorldGame extends Analysis {
  readonly kind: 'world';
  readonly file: WorldFile;
  readonly replay: RabbitReplay | undefined;
}

export interface RobotFileGame extends Analysis {
  readonly kind: 'robot';
  readonly file: RobotFile;
  readonly replay: RobotReplay | undefined;
}

/** A file that is not ours, or is too large to read. */
export interface NoGame extends Analysis {
  readonly kind: 'none';
  readonly error: Problem;
  readonly replay: undefined;
}

export type Game = WorldGame | RobotFileGame | NoGame;

/** Text → a parsed file and its problems → a replay. It never throws, whatever the text. */
export function analyse(text: string, options: Options = {}): Game {
  const { settings = DEFAULT_SETTINGS, problemLimit = MAX_PROBLEMS_SHOWN, hints = true } = options;
  const problems = new Problems(problemLimit);
  const opening = open(text, options.assumedKind, problems);
  const analysis = (): Analysis => ({
    text,
    options,
    problems: problems.list(),
    problemCounts: problems.counts(),
    error: problems.firstError,
  });

  if (!opening) return { kind: 'none', replay: undefined, ...analysis(), error: problems.list()[0] };

  if (opening.kind === 'world') {
    const file = parseWorld(text, opening, problems);
    const replay = file.world && new RabbitReplay(file.world, rabbitRules(settings), settings.stepLimit);
    if (file.world && replay) {
      const at = keywordOf(file.world.rabbit);
      reportNoWinner(replay, at, problems);
      if (hints) reportOtherReading(replay, at, settings, problems);
    }
    return { kind: 'world', file, replay, ...analysis() };
  }

  const file = parseRobotFile(text, opening, settings, problems);
  const replay = replayRobotFile(file);
  if (replay) reportRobotFindings(file, replay, problems);
  return { kind: 'robot', file, replay, ...analysis() };
}

/** Another text under the same options, to see what a fix does. No fix depends on how a chase ends, so a world is not played. */
export function reanalyse({ options }: Game, text: string, problemLimit: number): Game {
  const settings = { ...(options.settings ?? DEFAULT_SETTINGS), stepLimit: 1 };
  return analyse(text, { ...options, settings, problemLimit, hints: false });
}

/** Finds the game in the text, or reports why there is none. */
function open(text: string, assumedKind: Kind | undefined, problems: Problems): Opening | undefined {
  const refuse = (code: ProblemCode, message: string): undefined => {
    problems.report(code, { start: 0, end: text.slice(0, 80).search(/[\r\n]|$/) }, message);
  };
  if (text.length > MAX_FILE_BYTES) return refuse('over-limit', FILE_TOO_LARGE);
  if (text.includes('\0') || text.startsWith('{\\rtf')) {
    return refuse(
      'not-gridworld',
      'This is not plain text. If it is a world or a robot file, save it as plain text, in UTF-8.',
    );
  }

  const opening = findOpening(text);
  const owner = opening?.hasHeader ? undefined : otherFormat(text);
  if (owner)
    return refuse('other-format', `This looks like a ${owner} file, so Gridworld does not check it.`);

  const kind = opening?.kind ?? assumedKind;
  if (!kind) {
    const message =
      'This is neither a world file, which starts with ROWS, nor a robot file, which starts with MAP.';
    return refuse('not-gridworld', message);
  }

  const start = text.indexOf('\uFFFD');
  if (start >= 0) {
    const message = 'This character could not be read. Type it again, and save the file as UTF-8.';
    problems.report('unreadable-character', { start, end: start + 1 }, message);
  }
  return opening ?? { kind, start: 0, hasHeader: false };
}

/** The line that a run prints in place of a game. */
function errorLine({ text, kind }: Game, error: Problem): string {
  if (kind === 'world') return error.message;
  return kind === 'robot'
    ? `ERROR: Line ${locator(text)(error.start).line}: ${error.message}`
    : `ERROR: ${error.message}`;
}

/** `fileName` is what a robot's transcript says that it is loading. */
export function transcriptOf(game: Game, fileName: string): Transcript {
  if (game.kind === 'world' && game.replay) return rabbitTranscript(game.replay);
  if (game.kind === 'robot' && game.replay) return new RobotTranscript(game.replay, fileName);
  return oneLineTranscript(errorLine(game, game.error as Problem));
}
