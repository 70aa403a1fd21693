import type { Problem, ProblemCode, Severity } from '../core/problem';
import { type Diagnostic, DiagnosticSeverity, DiagnosticTag } from './protocol';
import { rangeOf, type Source } from './source';

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

const GREYED_OUT = new Set<ProblemCode>(['after-end', 'ignored-commands']);

export function diagnostics(source: Source): Diagnostic[] {
  return source.game.problems.map((problem) => diagnosticOf(source, problem));
}

export function diagnosticOf({ document, client }: Source, problem: Problem): Diagnostic {
  const { code, severity, message, cause } = problem;
  return {
    range: rangeOf(document, problem),
    severity: SEVERITIES[severity],
    code,
    source: 'gridworld',
    message,
    tags: client.greyedOutText && GREYED_OUT.has(code) ? [DiagnosticTag.Unnecessary] : undefined,
    relatedInformation:
      client.relatedInformation && cause
        ? [{ location: { uri: document.uri, range: rangeOf(document, cause) }, message: cause.message }]
        : undefined,
  };
}
