import type { TextDocument } from 'vscode-languageserver-textdocument';
import { kindByExtension } from '../core/detect';
import { analyse, type Game } from '../core/game';
import type { Kind } from '../core/scanner';
import type { Settings } from '../core/settings';
import type { Edit, Span } from '../core/text';
import type { Client } from './client';
import type { Range, TextEdit } from './protocol';

/** A document and its game, analysed once for all features, and the editor that shows it. */
export interface Source {
  readonly document: TextDocument;
  readonly game: Game;
  readonly settings: Settings;
  readonly client: Client;
}

const KINDS = new Map<string, Kind>([
  ['gridworld-world', 'world'],
  ['gridworld-robot', 'robot'],
]);

export function sourceOf(document: TextDocument, settings: Settings, client: Client): Source {
  const assumedKind = KINDS.get(document.languageId) ?? kindByExtension(document.uri);
  return { document, game: analyse(document.getText(), { assumedKind, settings }), settings, client };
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
