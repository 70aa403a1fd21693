// All that needs the parser. It has a bundle of its own, which is loaded for the first solution.
import { locator } from '../core/lines';
import type { Span } from '../core/text';
import { type Check, type Finding, findingsOf } from './check';
import { loadParser, type Parse, type ParserBytes } from './cpp/parser';
import { preprocess, writtenAt } from './cpp/preprocess';
import { type ParsedFile, Program } from './cpp/program';
import { treeOf } from './cpp/tree';
import { RABBIT_CHECKS } from './rabbit';
import { withoutOwnMain } from './rabbit/own-main';
import { ROBOT_CHECKS } from './robot';
import type { Solution } from './solution/members';
import type { AssignmentName } from './solution/signs';

/** One line of the checklist. */
export interface Requirement {
  readonly id: string;
  readonly status: 'met' | 'broken' | 'unsure';
  readonly title: string;
  /** What is wrong and what to do instead. For a requirement that is met, the title again. */
  readonly message: string;
  /** Lines and columns count from 1. */
  readonly location?: { readonly file: string; readonly line: number; readonly column: number };
}

/** One thing to say of a requirement. A requirement can be broken in many places. */
export interface Remark {
  readonly id: string;
  readonly kind: Finding['kind'];
  readonly message: string;
  readonly place?: Span & { readonly path: string };
}

export interface Checker {
  requirements(solution: Solution): Requirement[];
  remarks(solution: Solution): Remark[];
}

const ASSIGNMENTS: Record<AssignmentName, { checks: Check[]; programOf: (files: ParsedFile[]) => Program }> =
  {
    rabbit: { checks: RABBIT_CHECKS, programOf: withoutOwnMain },
    robot: { checks: ROBOT_CHECKS, programOf: (files) => new Program(files) },
  };

export async function createChecker(bytes: ParserBytes): Promise<Checker> {
  const parse = await loadParser(bytes);
  return {
    remarks: (solution) => remarksOn(solution, parse),
    requirements(solution) {
      const remarks = remarksOn(solution, parse);
      return ASSIGNMENTS[solution.assignment].checks.map((check) => summarise(check, remarks, solution));
    },
  };
}

function remarksOn({ assignment, files }: Solution, parse: Parse): Remark[] {
  const { checks, programOf } = ASSIGNMENTS[assignment];
  const program = programOf(preprocess(files).map((file) => ({ ...file, root: treeOf(file.code, parse) })));
  return checks.flatMap((check) =>
    findingsOf(check, program).map(({ kind, message, node }) => {
      const file = node && program.fileOf(node);
      return { id: check.id, kind, message, place: file && { path: file.path, ...writtenAt(file, node) } };
    }),
  );
}

function summarise({ id, title }: Check, all: readonly Remark[], { files }: Solution): Requirement {
  const remarks = all.filter((remark) => remark.id === id);
  const first = remarks.find(({ kind }) => kind !== 'unsure') ?? remarks.at(0);
  if (!first) return { id, status: 'met', title, message: title };

  const { kind, message, place } = first;
  const file = files.find(({ path }) => path === place?.path);
  const where = place && file && { location: { file: file.path, ...locator(file.text)(place.start) } };
  return { id, status: kind === 'unsure' ? 'unsure' : 'broken', title, message, ...where };
}
