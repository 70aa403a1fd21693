import type { Assignment } from '../assignment';
import type { Outcome } from '../compare/outcomes';
import type { CompileFailure } from '../cpp/errors';
import type { Deduction, Marking, RowMark } from '../marks/mark';
import type { Loss, MarkedRow, Marks } from '../marks/marks';
import { gistOf } from './failure-text';
import { findingOf } from './faults';
import type { Failure } from './report';

const tenths = (number: number): number => Math.round(number * 10) / 10;

export function marksOf(
  assignment: Assignment,
  { rows, isVoidedByExit }: Marking,
  compileFailure: CompileFailure | undefined,
  failures: readonly Failure[],
  outcomes: readonly Outcome[],
): Marks {
  const shownBy = (name: string | undefined): Pick<Loss, 'case' | 'failure'> => ({
    case: name,
    failure: failures.findIndex(({ cases }) => cases.some((each) => each === name)) + 1 || undefined,
  });
  const firstFailed = shownBy(failures.at(0)?.cases[0]);
  const lossOf = (deduction: Deduction): Loss => {
    switch (deduction.tag) {
      case 'fault':
      case 'hidden': {
        const { judged } = deduction.charge;
        const shown = shownBy(judged.test.name);
        if (deduction.tag === 'hidden' || !judged.fault)
          return { message: 'No case gets this far.', ...shown };
        const { message } = findingOf(assignment, judged, judged.fault);
        if (!shown.failure) return { message, ...shown };
        // A fault from the round that sees past a memory error is in no failure of the report.
        return outcomes.some((outcome) => outcome.judged === judged)
          ? { message: gistOf(failures[shown.failure - 1]), ...shown }
          : { message: `Hidden until failure ${shown.failure} is mended: ${message}`, case: shown.case };
      }
      case 'requirement':
        return { message: deduction.requirement.message, location: deduction.requirement.location };
      case 'notBuilt':
        return { message: 'The solution does not compile.', location: compileFailure?.errors[0]?.location };
      case 'sameOutput':
        return { message: 'The output is the same whatever the input.', ...firstFailed };
      case 'followsGame':
        return { message: 'These points grow with those for the game.', followsGame: true, ...firstFailed };
      case 'notAttempted':
        return { message: 'Not attempted.' };
    }
  };
  const marked = ({ row: { id, title }, points, outOf, deductions }: RowMark): MarkedRow => {
    const losses = deductions.map(lossOf);
    return {
      id,
      title,
      points,
      outOf,
      losses: losses.filter(
        ({ message }, index) => losses.findIndex((other) => other.message === message) === index,
      ),
    };
  };

  const counted = rows.filter(({ row }) => !row.isExtraCredit);
  const total = tenths(counted.reduce((sum, { points }) => sum + points, 0));
  const outOf = counted.reduce((sum, row) => sum + row.outOf, 0);
  // Only a solution that loses nothing gets 100.
  const score = Math.min(
    Math.round((100 * total) / outOf) || 0,
    counted.every((row) => row.points === row.outOf) ? 100 : 99,
  );
  return {
    score: isVoidedByExit ? 0 : score,
    rows: counted.map(marked),
    total: isVoidedByExit ? 0 : total,
    outOf,
    extraCredit: rows
      .filter(({ row }) => row.isExtraCredit)
      .map(marked)
      .at(0),
    scoreWithoutExit: isVoidedByExit ? score : undefined,
  };
}
