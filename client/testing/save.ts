import { type TextDocument, workspace } from 'vscode';
import { isInside, type Solution } from './solution';

const MOST_ATTEMPTS = 3;

/** The compiler reads the disk, so what is tested has to be saved. `spared` is passed on as text. */
export async function saveSolution({ folder }: Solution, spared?: TextDocument): Promise<void> {
  const documents = workspace.textDocuments.filter(
    (document) => document !== spared && isInside(document.uri, folder),
  );
  const saved = await Promise.all(documents.map(save));
  const unsaved = documents.find((_, index) => !saved[index]);
  if (unsaved) throw new Error(`${workspace.asRelativePath(unsaved.uri)} could not be saved`);
}

/**
 * `isDirty` cannot say whether to save: any save that ends clears it, though more was typed meanwhile.
 * Saving a clean file does nothing, and a save that another cuts short has to be made again.
 */
async function save(document: TextDocument): Promise<boolean> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    if (document.isClosed || (await document.save())) return true;
  }
  // A read-only file is never saved.
  return !document.isDirty;
}
