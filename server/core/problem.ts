import type { Span } from './text';

export type Severity = 'error' | 'warning' | 'info' | 'hint';

/** Every stable problem code. docs/problems.md explains each. */
export const SEVERITIES = {
  'not-gridworld': 'error',
  'over-limit': 'error',
  'other-format': 'info',
  'more-problems': 'info',
  'unreadable-character': 'warning',
  title: 'warning',
  comma: 'warning',
  brackets: 'warning',
  remark: 'warning',
  'pasted-minus': 'warning',

  'illegal-size': 'error',
  'rabbit-off-board': 'error',
  'rabbit-cell-taken': 'error',
  'hole-off-board': 'error',
  'hole-cell-taken': 'error',
  'rabbit-missing': 'error',
  'hole-missing': 'error',
  'fox-missing': 'error',
  'doubled-keyword': 'warning',
  'entry-malformed': 'warning',
  'entry-off-board': 'warning',
  'entry-cell-taken': 'warning',
  'too-many-foxes': 'warning',
  'second-entry': 'warning',
  'unknown-word': 'warning',
  'stray-number': 'warning',
  'never-ends': 'warning',
  undecided: 'warning',
  'depends-on-blocked-actor': 'hint',

  'map-header': 'error',
  'joined-lines': 'error',
  'row-count': 'error',
  'ragged-row': 'error',
  'unknown-cell': 'error',
  'robot-missing': 'error',
  'robot-off-board': 'error',
  'robot-direction': 'error',
  'map-width': 'warning',
  'spaced-cells': 'warning',
  'split-direction': 'warning',
  'bad-move': 'warning',
  'bad-rotate': 'warning',
  'bad-angle': 'warning',
  'unknown-command': 'warning',
  'trailing-text': 'warning',
  'ignored-commands': 'warning',
  'after-end': 'warning',
  'quit-missing': 'warning',
  'hits-edge': 'warning',
  'nothing-to-pick-up': 'info',
} as const satisfies Record<string, Severity>;

export type ProblemCode = keyof typeof SEVERITIES;

export interface Cause extends Span {
  readonly message: string;
}

export interface Problem extends Span {
  readonly code: ProblemCode;
  readonly severity: Severity;
  readonly message: string;
  /** Why, and where. The handout's eight messages are fixed, so their detail goes here. */
  readonly cause: Cause | undefined;
}

export function causeAt({ start, end }: Span, message: string): Cause {
  return { start, end, message };
}

const RANKS: Record<Severity, number> = { error: 0, warning: 1, info: 2, hint: 3 };

/** Collects a file's problems. Past the limit it only counts them, so junk costs no memory. */
export class Problems {
  /** The error that a run prints. Parsers report errors in the order that the rules give them. */
  firstError: Problem | undefined;
  private readonly byCode = new Map<ProblemCode, { count: number; kept: Problem[] }>();

  constructor(private readonly limit: number) {}

  /** Pass a function for a message that may be reported thousands of times, and shown for few. */
  report(code: ProblemCode, { start, end }: Span, message: string | (() => string), cause?: Cause): void {
    let group = this.byCode.get(code);
    if (!group) this.byCode.set(code, (group = { count: 0, kept: [] }));
    if (++group.count > this.limit) return;

    const severity = SEVERITIES[code];
    const text = typeof message === 'string' ? message : message();
    const problem = { code, severity, start, end, message: text, cause };
    group.kept.push(problem);
    if (severity === 'error') this.firstError ??= problem;
  }

  /** For when one cause turns out to lie behind all that has been reported. */
  clear(): void {
    this.byCode.clear();
    this.firstError = undefined;
  }

  counts(): Map<ProblemCode, number> {
    return new Map([...this.byCode].map(([code, { count }]) => [code, count]));
  }

  /** The first problems, errors first, then a note of how many more there are. */
  list(): Problem[] {
    const groups = [...this.byCode.values()];
    const shown = groups
      .flatMap(({ kept }) => kept)
      .sort((a, b) => RANKS[a.severity] - RANKS[b.severity] || a.start - b.start)
      .slice(0, this.limit);
    const more = groups.reduce((total, { count }) => total + count, 0) - shown.length;
    if (more === 0) return shown;

    const message = `${more} more ${more === 1 ? 'problem is' : 'problems are'} not shown.`;
    const code = 'more-problems';
    return [...shown, { ...shown[shown.length - 1], code, severity: 'info', message, cause: undefined }];
  }
}
