import { distance } from 'fastest-levenshtein';
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { fixAll, fixesFor } from '../core/fixes';
import { difference } from '../core/lines';
import type { Edit } from '../core/text';
import { diagnosticOf } from './diagnostics';
import { type Source, spanOf, textEditsOf } from './source';

/** Every fix is tried before it is offered, so a large selection gets fixes for its first problems only. */
const MOST_PROBLEMS_FIXED = 20;

export function codeActions(source: Source, { range, context }: CodeActionParams): CodeAction[] {
  const asksFor = (kind: string): boolean =>
    !!context.only?.some((asked) => `${kind}.`.startsWith(`${asked}.`));
  const actions = !context.only || asksFor(CodeActionKind.QuickFix) ? quickFixes(source, range) : [];

  if (actions.length > 0 && source.game.problems.length > 1)
    actions.push(...fixAllAction(source, CodeActionKind.QuickFix));
  // Students write broken files on purpose, to test their error messages, so saving must not mend them.
  if (asksFor(CodeActionKind.SourceFixAll) && context.triggerKind !== CodeActionTriggerKind.Automatic) {
    actions.push(...fixAllAction(source, CodeActionKind.SourceFixAll));
  }
  return actions;
}

function quickFixes(source: Source, range: CodeActionParams['range']): CodeAction[] {
  const { document, game } = source;
  const { start, end } = spanOf(document, range);
  const actions = game.problems
    .filter((problem) => problem.start <= end && start <= problem.end)
    .slice(0, MOST_PROBLEMS_FIXED)
    .flatMap((problem) =>
      fixesFor(game, problem, distance).map(({ title, edits, isEvident }, index) => ({
        title,
        kind: CodeActionKind.QuickFix,
        diagnostics: [diagnosticOf(document, problem)],
        isPreferred: isEvident && index === 0,
        edit: workspaceEdit(source, edits),
      })),
    );
  // Two problems can share a fix, as a skipped FOX and "No fox" do.
  return [...new Map(actions.map((action) => [JSON.stringify(action.edit), action])).values()];
}

function fixAllAction(source: Source, kind: CodeActionKind): CodeAction[] {
  const edits = difference(source.game.text, fixAll(source.game, distance));
  return edits.length > 0
    ? [{ title: 'Fix all Gridworld problems', kind, edit: workspaceEdit(source, edits) }]
    : [];
}

function workspaceEdit({ document }: Source, edits: readonly Edit[]): WorkspaceEdit {
  return { changes: { [document.uri]: textEditsOf(document, edits) } };
}
