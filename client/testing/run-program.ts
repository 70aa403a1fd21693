import { ProgressLocation, type TextDocument, window } from 'vscode';
import { analyse } from '../../server/core/game';
import { replayMoves } from '../../server/core/robot/moves';
import type { Report } from '../../server/judge';
import type { Boards } from '../board';
import { nameOf } from '../board/followed-file';
import { compareCase, describeBuild } from './comparison/build';
import type { Displays } from './displays';
import { judge, offerWayOut } from './judge';
import { untestedFileNote } from './problems';
import type { Solution } from './solution';
import { hasPlacedErrors, hasUnplacedErrors, showProblems } from './verdict';

/** Run my program on this file. A new run takes the place of one that has not finished. */
export class ProgramRunner {
  private running?: AbortController;

  constructor(
    private readonly boards: Boards,
    private readonly displays: Displays,
  ) {}

  async run(solution: Solution, document: TextDocument): Promise<void> {
    this.running?.abort();
    const running = (this.running = new AbortController());
    const { signal } = running;
    const input = { name: document.uri.fsPath, text: document.getText(), typed: this.typedInto(document) };
    const title = `Running your program on ${nameOf(document.uri).replaceAll('](', '] (')}`;
    try {
      const report = await window.withProgress(
        { location: ProgressLocation.Notification, title, cancellable: true },
        (_, token) => {
          token.onCancellationRequested(() => running.abort());
          // Left to itself, the judge says so where the program solves the other assignment.
          return judge({ ...solution, assignment: undefined }, { input, signal }, document);
        },
      );
      if (!signal.aborted) this.present(solution, document, report, input.typed !== undefined);
    } catch (error) {
      const message = `Your program could not be run: ${(error as Error).message}`;
      if (!signal.aborted) void offerWayOut(message, error, () => this.run(solution, document));
    }
  }

  dispose(): void {
    this.running?.abort();
  }

  /** The moves played on the board. A game that is still going is quit, or the program would wait for more. */
  private typedInto(document: TextDocument): string | undefined {
    const moves = this.boards.moves.get(document.uri);
    if (!moves?.length) return undefined;
    const game = analyse(document.getText());
    if (game.kind !== 'robot' || !game.file.header.isInteractive) return undefined;
    const isOver = replayMoves(game.file, moves)?.ending;
    return [...moves, ...(isOver ? [] : ['QUIT']), ''].join('\n');
  }

  private present(solution: Solution, { uri }: TextDocument, report: Report, hasMoves: boolean): void {
    const { comparisons, problems } = this.displays;
    problems.show(solution, report);
    if (hasPlacedErrors(report)) void showProblems();
    if (hasUnplacedErrors(report)) return comparisons.show(describeBuild(solution, report), solution, uri);
    if (report.compileFailure) {
      comparisons.closeFor(solution);
      const sentences = [
        untestedFileNote(report)?.message,
        'Your program does not compile, so it was not run.',
      ];
      return void window.showWarningMessage(sentences.filter(Boolean).join(' '));
    }
    const name = nameOf(uri);
    const caption = `On ${name} as it stood in the editor${hasMoves ? ', with the moves that you played on its board' : ''}.`;
    const comparison = compareCase(
      solution,
      { result: report.cases[0], report },
      { name, caption, file: uri.toString() },
    );
    comparisons.show({ ...comparison, title: `Your program on ${name}` }, solution, uri);
  }
}
