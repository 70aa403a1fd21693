import { type ExtensionContext, languages, Position, Range, type TextDocument, workspace } from 'vscode';
import { CLAIM_WINDOW, claimKind, readsAsProse } from '../../server/core/claim';
import { findOpening } from '../../server/core/detect';
import { FileMemory } from '../file-memory';
import { isGridworld, LANGUAGE_IDS } from './ids';

const PLAIN_TEXT = 'plaintext';

/** Gives a plain-text document, such as input.txt, our language for as long as it holds a game. */
export function claimPlainText(context: ExtensionContext): void {
  /** The documents that nobody has chosen a language for, with the one that we gave them or found. */
  const undecided = new WeakMap<TextDocument, string>();
  const firstLanguages = new WeakMap<TextDocument, string>();
  // Stored, because after a reload a choice of Plain Text looks like no choice.
  const keptPlain = new FileMemory<true>(context, 'keepPlain.v1:');

  function opened(document: TextDocument): void {
    if (!firstLanguages.has(document)) {
      firstLanguages.set(document, document.languageId);
      if (hasDefaultLanguage(document) && !keptPlain.get(document.uri))
        undecided.set(document, document.languageId);
      decide(document);
    } else if (undecided.get(document) !== document.languageId) {
      // A change of language reopens the same document, and this change was not ours.
      if (undecided.has(document) && mayBeGuessed(document))
        return void undecided.set(document, document.languageId);
      undecided.delete(document);
      keptPlain.set(document.uri, document.languageId === PLAIN_TEXT || undefined);
    }
  }

  function decide(document: TextDocument): void {
    const language = undecided.has(document) && languageFor(document);
    if (!language || language === undecided.get(document)) return;
    undecided.set(document, language);
    void languages.setTextDocumentLanguage(document, language);
  }

  function languageFor(document: TextDocument): string | undefined {
    if (!workspace.getConfiguration('gridworld', document).get('detectPlainText')) return undefined;
    const text = openingOf(document);
    const kind = claimKind(text);
    if (kind) return LANGUAGE_IDS[kind];
    return isGridworld(document) && readsAsProse(text) ? firstLanguages.get(document) : undefined;
  }

  context.subscriptions.push(
    workspace.onDidOpenTextDocument(opened),
    workspace.onDidChangeTextDocument(({ document }) => decide(document)),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration('gridworld.detectPlainText')) workspace.textDocuments.forEach(decide);
    }),
  );
  workspace.textDocuments.forEach(opened);
}

/** Without copying a huge log file at every keystroke. */
function openingOf(document: TextDocument): string {
  return document.getText(new Range(new Position(0, 0), document.positionAt(CLAIM_WINDOW)));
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
