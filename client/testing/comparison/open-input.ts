import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Uri, window, workspace } from 'vscode';
import type { ShownRun } from '../../../media/protocol';
import { saveInput } from '../../../server/judge';
import type { Boards } from '../../board';
import { showFile } from '../location';
import type { Solution } from '../solution';

/** So that a second click makes no second copy. */
const savedCopies = new WeakMap<ShownRun, Uri>();

/** Opens a run's input. One that is not in a file yet is saved in the solution's folder, with its commands. */
export async function openInput(run: ShownRun, { folder }: Solution, boards: Boards): Promise<void> {
  await showFile((await ownFileOf(run)) ?? (await intactCopyOf(run)) ?? saveCopy(run, folder, boards));
}

async function ownFileOf({ file }: ShownRun): Promise<Uri | undefined> {
  if (file === undefined) return undefined;
  const uri = Uri.parse(file);
  if (uri.scheme === 'untitled')
    return workspace.textDocuments.find((open) => open.uri.toString() === file)?.uri;
  return workspace.fs.stat(uri).then(
    () => uri,
    () => undefined,
  );
}

async function intactCopyOf(run: ShownRun): Promise<Uri | undefined> {
  const copy = savedCopies.get(run);
  const text = copy && (await readFile(copy.fsPath, 'utf8').catch(() => undefined));
  return text === run.input ? copy : undefined;
}

function saveCopy(run: ShownRun, folder: Uri, boards: Boards): Uri {
  const { input, typed } = run;
  const [path, commandsPath] = saveInput({ input, stdin: typed }, folder.fsPath);
  const copy = Uri.file(path);
  savedCopies.set(run, copy);
  if (typed && commandsPath) {
    // The board then plays the same game.
    boards.moves.set(
      copy,
      typed.split(/\r?\n/).filter((line) => line.trim() !== ''),
    );
    void window.showInformationMessage(
      `The commands to type into ${basename(path)} are in ${basename(commandsPath)}.`,
    );
  }
  return copy;
}
