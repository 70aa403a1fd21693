// Whether a file belongs to an assignment must be known without the parser, which unrelated files never load.
import { COMMENT, LITERAL } from '../cpp/tokens';
import { baseName, LONGEST_SOURCE, type SourceFile } from './files';

export type AssignmentName = 'rabbit' | 'robot';

const LITERAL_OR_COMMENT = new RegExp(`(${LITERAL})|${COMMENT}`, 'g');

/** Narrow, because other exercises have a `class Rabbit`, or Fibonacci's `int rabbit(int)`. */
const RABBIT =
  /\b(void|int|bool)\s+rabbit\s*\([^(){};]{0,40}\b(string|char)\b|"Rabbit got away|"Foxes got the rabbit/;
const ROBOT = /\b(class|struct)\s+Robot_?Game\b|\bRobotGame\s*(::|[*&(]|\s\w+\s*[({;=])/i;

export function withoutComments(text: string): string {
  return text.slice(0, LONGEST_SOURCE).replace(LITERAL_OR_COMMENT, '$1 ');
}

/** The assignment that this file shows by itself. */
export function assignmentShownBy(
  { path, text }: SourceFile,
  code = withoutComments(text),
): AssignmentName | undefined {
  if (RABBIT.test(code) || (isNamedRabbit(path) && /\bvoid\s+rabbit\s*\(/.test(code))) return 'rabbit';
  return ROBOT.test(code) ? 'robot' : undefined;
}

/** Whether the files around this one are worth reading. Only a rabbit has rules for helpers that never name it. */
export function mayBelong(file: SourceFile, pathsAround: readonly string[]): boolean {
  if (pathsAround.some(isNamedRabbit)) return true;
  return /rabbit|robot_?game/i.test(file.text) && assignmentShownBy(file) !== undefined;
}

export function isNamedRabbit(path: string): boolean {
  return /^rabbit\.(h|hpp|cpp|cc|cxx)$/.test(baseName(path));
}

/** A program that says so, like the example, is not expected to have everything. */
export function isWholeSolution(files: readonly SourceFile[]): boolean {
  return !files.some(({ text }) => /^\/\/ gridworld: test only my files\s*$/m.test(text));
}
