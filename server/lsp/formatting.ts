import type { TextEdit } from 'vscode-languageserver';
import { format } from '../core/format';
import { difference } from '../core/lines';
import { type Source, textEditsOf } from './source';

export function formattingEdits({ document, game }: Source): TextEdit[] {
  return textEditsOf(document, difference(game.text, format(game)));
}
