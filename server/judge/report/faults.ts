import { listOf } from '../../core/wording';
import type { Assignment } from '../assignment';
import type { Fault, JudgedRun } from '../compare/judged-run';
import { describeEnding } from './endings';
import type { Finding } from './report';

const STDERR_SHOWN = 600;
const OUTPUT_SHOWN = /^(?:.{0,200}(?:\r?\n|$)){0,30}.{0,200}/;

/** A run's fault in words. */
export function findingOf(assignment: Assignment, judged: JudgedRun, fault: Fault): Finding {
  const { test, run } = judged;
  const { kind, cause, difference, inSecondCall } = fault;
  const entry = `${assignment.entryFunction?.name}()`;
  if (inSecondCall) {
    const inner = findingOf(assignment, judged, inSecondCall);
    return {
      ...inner,
      kind,
      cause,
      message: `A second call of ${entry} in one program goes differently from a first. ${inner.message}`,
    };
  }
  if (kind === 'cout')
    return { kind, cause, message: 'What belongs in the output file was printed on the screen instead.' };
  if (kind === 'file') return { kind, cause, message: describeFileFault(fault) };

  const sentences = [
    test.omitsArgument && 'Started without a file:',
    difference?.message,
    describeEnding(run, entry),
  ];
  const showsStderr =
    (!difference && !run.misuse) || (kind === 'logic' && run.ending === 'returned' && run.code !== 0);
  return {
    ...difference,
    kind,
    cause,
    message: sentences.filter(Boolean).join(' '),
    stderr: (showsStderr && run.stderr.trim().slice(-STDERR_SHOWN)) || undefined,
    output: kind === 'unreadable' ? OUTPUT_SHOWN.exec(run.output.trim())?.[0] : undefined,
  };
}

function describeFileFault({ cause, literals }: Fault): string {
  if (cause === 'stale-output')
    return 'The output file held text from an earlier run, and that was not replaced.';
  return literals
    ? `The program opens ${listOf(literals.map((name) => `"${name}"`))}, whatever name it is given.`
    : 'The program works on files named input.txt and output.txt, but not when it is given other names.';
}
