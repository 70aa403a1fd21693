import type { Range, TextEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { kindByExtension } from '../core/detect';
import { analyse, type Game } from '../core/game';
import type { Kind } from '../core/scanner';
import type { Settings } from '../core/settings';
import type { Edit, Span } from '../core/text';

/** A document and its game, analysed once for all features. */
export interface Source {
  readonly document: TextDocument;
  readonly game: Game;
}

const KINDS = new Map<string, Kind>([
  ['gridworld-world', 'world'],
  ['gridworld-robot', 'robot'],
]);

export function sourceOf(document: TextDocument, settings: Settings): Source {
  const assumedKind = KINDS.get(document.languageId) ?? kindByExtension(document.uri);
  return { document, game: analyse(document.getText(), { assumedKind, settings }) };
}

export function rangeOf(document: TextDocument, { start, end }: Span): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

export function spanOf(document: TextDocument, { start, end }: Range): Span {
  return { start: document.offsetAt(start), end: document.offsetAt(end) };
}

export function textEditsOf(document: TextDocument, edits: readonly Edit[]): TextEdit[] {
  return edits.map((edit) => ({ range: rangeOf(document, edit), newText: edit.text }));
}
