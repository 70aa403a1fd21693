import { Location, Position, type Range, Uri, ViewColumn, window } from 'vscode';
import type { SourceLocation } from '../../server/judge';

export function locationOf({ file, line, column }: SourceLocation): Location {
  return new Location(Uri.file(file), new Position(Math.max(line - 1, 0), Math.max(column - 1, 0)));
}

/** Shows a file where it is already in sight, or else in the first column, so that it covers no panel. */
export async function showFile(uri: Uri, selection?: Range): Promise<void> {
  const editor = window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri.toString());
  await window.showTextDocument(uri, { selection, viewColumn: editor?.viewColumn ?? ViewColumn.One });
}

export function showLocation(location: SourceLocation): Promise<void> {
  const { uri, range } = locationOf(location);
  return showFile(uri, range);
}
