import { distance } from 'fastest-levenshtein';
import { fixAll } from '../core/fix-all';
import { fixesFor } from '../core/fixes';
import { MAX_PROBLEMS_SHOWN } from '../core/limits';
import { difference } from '../core/lines';
import { applyEdits, type Edit } from '../core/text';
import { COMMANDS } from './commands';
import { diagnosticOf } from './diagnostics';
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
  type Command,
  type WorkspaceEdit,
} from './protocol';
import { type Source, spanOf, textEditsOf } from './source';

/** Every fix is tried before it is offered, so a large selection gets fixes for its first problems only. */
const MOST_PROBLEMS_FIXED = 20;

export function codeActions(source: Source, params: CodeActionParams): CodeAction[] | Command[] {
  const { codeActionLiterals, applyEdit } = source.client;
  if (codeActionLiterals) return actionsFor(source, params);
  if (!applyEdit) return [];
  return actionsFor(source, params).map(({ title, edit }) => ({
    title,
    command: COMMANDS.applyFix,
    arguments: [edit],
  }));
}

function actionsFor(source: Source, { range, context }: CodeActionParams): CodeAction[] {
  const asksFor = (kind: string): boolean =>
    !!context.only?.some((asked) => `${kind}.`.startsWith(`${asked}.`));
  const actions = !context.only || asksFor(CodeActionKind.QuickFix) ? quickFixes(source, range) : [];

  const { problems } = source.game;
  const isAutomatic = context.triggerKind === CodeActionTriggerKind.Automatic;
  // Editors ask at every move of the cursor, and mending a whole file of problems can take seconds.
  const isTooSlow = isAutomatic && problems.length > MAX_PROBLEMS_SHOWN;
  if (actions.length > 0 && problems.length > 1 && !isTooSlow)
    actions.push(...fixAllAction(source, CodeActionKind.QuickFix));
  // Students write broken files on purpose, to test their error messages, so saving must not mend them.
  if (asksFor(CodeActionKind.SourceFixAll) && !isAutomatic) {
    actions.push(...fixAllAction(source, CodeActionKind.SourceFixAll));
  }
  return actions;
}

function quickFixes(source: Source, range: CodeActionParams['range']): CodeAction[] {
  const { document, game, client } = source;
  const { start, end } = spanOf(document, range);
  const problems = game.problems.filter((problem) => problem.start <= end && start <= problem.end);
  // Two problems can share a fix, as a skipped FOX and "No fox" do.
  const byResult = new Map<string, CodeAction>();
  for (const problem of problems.slice(0, MOST_PROBLEMS_FIXED)) {
    for (const { title, edits, isEvident } of fixesFor(game, problem, distance)) {
      byResult.set(JSON.stringify(difference(game.text, applyEdits(game.text, edits))), {
        title,
        kind: CodeActionKind.QuickFix,
        diagnostics: [diagnosticOf(source, problem)],
        isPreferred: client.preferredActions ? isEvident : undefined,
        edit: workspaceEdit(source, edits),
      });
    }
  }
  return [...byResult.values()];
}

function fixAllAction(source: Source, kind: CodeActionKind): CodeAction[] {
  const edits = difference(source.game.text, fixAll(source.game));
  return edits.length > 0
    ? [{ title: 'Fix all Gridworld problems', kind, edit: workspaceEdit(source, edits) }]
    : [];
}

function workspaceEdit({ document }: Source, edits: readonly Edit[]): WorkspaceEdit {
  return { changes: { [document.uri]: textEditsOf(document, edits) } };
}
