import { languages, Position, Range, workspace, type ExtensionContext, type TextDocument } from 'vscode';
import { claimKind } from '../../server/core/claim';
import { findOpening } from '../../server/core/detect';
import { isGridworld, LANGUAGE_IDS } from './ids';

const PLAIN_TEXT = 'plaintext';
/** Enough for `claimKind`, without copying a huge log file at every keystroke. */
const OPENING_CHARACTERS = 10_000;

/** Gives a plain-text document, such as input.txt, our language once it starts like a game. */
export function claimPlainText({ subscriptions, workspaceState }: ExtensionContext): void {
  /** The documents that nobody has chosen a language for, with the one that we gave them or found. */
  const undecided = new WeakMap<TextDocument, string>();
  const seen = new WeakSet<TextDocument>();
  // Stored, because after a reload a choice of Plain Text looks like no choice.
  const choiceKey = ({ uri }: TextDocument): string => `keepPlain.v1:${uri.toString()}`;

  function opened(document: TextDocument): void {
    if (!seen.has(document)) {
      seen.add(document);
      const isUndecided = hasDefaultLanguage(document) && !workspaceState.get(choiceKey(document));
      if (isUndecided) undecided.set(document, document.languageId);
      claim(document);
    } else if (undecided.get(document) !== document.languageId) {
      // A change of language reopens the same document, and this change was not ours.
      if (undecided.has(document) && mayBeGuessed(document))
        return void undecided.set(document, document.languageId);
      undecided.delete(document);
      void workspaceState.update(choiceKey(document), document.languageId === PLAIN_TEXT || undefined);
    }
  }

  function claim(document: TextDocument): void {
    if (!undecided.has(document)) return;
    if (!workspace.getConfiguration('gridworld', document).get('detectPlainText')) return;
    const kind = claimKind(openingOf(document));
    if (!kind || undecided.get(document) === LANGUAGE_IDS[kind]) return;
    undecided.set(document, LANGUAGE_IDS[kind]);
    void languages.setTextDocumentLanguage(document, LANGUAGE_IDS[kind]);
  }

  subscriptions.push(
    workspace.onDidOpenTextDocument(opened),
    workspace.onDidChangeTextDocument(({ document }) => claim(document)),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration('gridworld.detectPlainText')) workspace.textDocuments.forEach(claim);
    }),
    workspace.onDidCloseTextDocument((document) => {
      // The next new document takes over the name Untitled-1.
      if (document.isUntitled && document.isClosed)
        void workspaceState.update(choiceKey(document), undefined);
    }),
  );
  workspace.textDocuments.forEach(opened);
}

function openingOf(document: TextDocument): string {
  return document.getText(new Range(new Position(0, 0), document.positionAt(OPENING_CHARACTERS)));
}

/**
 * VS Code guesses a new document's language while it is typed, and does not say that it was a guess.
 * Nobody stops halfway through a game's first lines to choose another language, so that is taken for one.
 */
function mayBeGuessed(document: TextDocument): boolean {
  if (!document.isUntitled || document.languageId === PLAIN_TEXT || isGridworld(document)) return false;
  const text = openingOf(document);
  return findOpening(text)?.start === 0 && !claimKind(text);
}

function hasDefaultLanguage(document: TextDocument): boolean {
  const { languageId, uri } = document;
  const files = workspace.getConfiguration('files');
  if (document.isUntitled) return languageId === PLAIN_TEXT || languageId === files.get('defaultLanguage');

  // Input boxes are plain-text documents too, but have no file system behind them.
  if (languageId !== PLAIN_TEXT || workspace.fs.isWritableFileSystem(uri.scheme) === undefined) return false;
  const associated = Object.keys(files.get<object>('associations', {}));
  return !associated.some((pattern) => languages.match({ pattern: `**/${pattern}` }, document) > 0);
}
