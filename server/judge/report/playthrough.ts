import type { Assignment } from '../assignment';
import type { JudgedRun } from '../compare/judged-run';
import { findingOf } from './faults';
import type { Playthrough } from './report';

export function playthroughOf(assignment: Assignment, judged: JudgedRun, note?: string): Playthrough {
  const { test, run, fault, observation } = judged;
  const finding = fault && findingOf(assignment, judged, fault);
  return {
    input: test.input,
    stdin: test.stdin,
    steps: observation.steps(),
    output: run.output,
    finding,
    note,
  };
}
