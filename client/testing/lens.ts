import { CodeLens, type Disposable, languages, Range, type TextDocument, workspace } from 'vscode';
import { findOpening, otherFormat } from '../../server/core/detect';
import { LANGUAGE_IDS } from '../language/ids';

/** Run my program on this file, above each world and robot file. It is the client's, since other editors have no such command. */
export function registerRunLens(): Disposable {
  const selector = Object.values(LANGUAGE_IDS).flatMap((language) =>
    ['file', 'untitled'].map((scheme) => ({ language, scheme })),
  );
  return languages.registerCodeLensProvider(selector, { provideCodeLenses });
}

function provideCodeLenses(document: TextDocument): CodeLens[] {
  const text = document.getText();
  const isVirtual = workspace.workspaceFolders?.every(({ uri }) => uri.scheme !== 'file');
  const opening = isVirtual || otherFormat(text) ? undefined : findOpening(text);
  if (!opening) return [];
  const start = document.positionAt(opening.start);
  const command = {
    title: 'Run my program on this file',
    command: 'gridworld.runProgram',
    arguments: [document.uri],
  };
  return [new CodeLens(new Range(start, start), command)];
}
