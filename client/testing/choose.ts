import { FileType, type TextDocument, Uri, window, workspace } from 'vscode';
import { findOpening } from '../../server/core/detect';

import { isGridworld, LANGUAGE_IDS } from '../language/ids';
import { isInside, type Solution } from './solution';

const CPP_FILE = /\.(cpp|cc|cxx|c\+\+)$/i;
/** These may also be a folder of all one's projects, so they count only inside the workspace. */
const USUAL_PART = /\/(src|sources?|include|inc|headers?)$/i;
const VISUAL_STUDIO_PART = /\/(source|header|resource)[ _-]?files$/i;

/** The solution that the given file or the file in sight belongs to, or else a workspace folder. */
export async function chooseSolution(
  given: Uri | undefined,
  known: readonly Solution[],
): Promise<Solution | undefined> {
  if (given) return solutionOfCode(given);
  const documents = documentsInSight();
  const [active] = documents;
  const document =
    active && isGridworld(active) ? active : (documents.find(isCpp) ?? documents.find(isGridworld));
  if (!document) return chooseWorkspaceFolder();
  return isCpp(document) ? solutionOfCode(document.uri) : solutionForInput(document, known);
}

/** The solution that should play a world or a robot file. `known` has those tested before, the latest last. */
export async function solutionForInput(
  input: TextDocument,
  known: readonly Solution[],
): Promise<Solution | undefined> {
  const kind =
    findOpening(input.getText())?.kind ?? (input.languageId === LANGUAGE_IDS.robot ? 'robot' : 'world');
  const assignment = kind === 'world' ? 'rabbit' : 'robot';
  const inSight = documentsInSight()
    .filter((document) => isCpp(document) && document.uri.scheme === 'file')
    .map(({ uri }): Solution => ({ folder: projectOf(uri), file: uri }));
  const isOfOther = ({ file }: Solution): boolean =>
    known.some(
      (other) => other.file?.fsPath === file?.fsPath && (other.assignment ?? assignment) !== assignment,
    );
  const likely = [
    ...inSight.filter((solution) => !isOfOther(solution)),
    ...known.filter((solution) => solution.assignment === assignment).reverse(),
  ];

  const folder = input.uri.scheme === 'file' ? await nearestProject(input.uri) : undefined;
  const solution = folder
    ? (likely.find((solution) => isInside(solution.folder, folder)) ?? { folder })
    : (likely.at(0) ?? (await chooseWorkspaceFolder(input.uri)));
  return solution && { ...solution, assignment };
}

function solutionOfCode(file: Uri): Solution | undefined {
  if (file.scheme === 'file') return { file, folder: projectOf(file) };
  return refuse('Save this file in a folder on your computer, then test it again.');
}

async function chooseWorkspaceFolder(near?: Uri): Promise<Solution | undefined> {
  const folders = workspace.workspaceFolders?.filter(({ uri }) => uri.scheme === 'file') ?? [];
  if (folders.length === 0) return refuse('Open a C++ file of your solution first.');
  const plain = folders.length === 1 ? folders[0] : near && workspace.getWorkspaceFolder(near);
  const chosen =
    plain ?? (await window.showWorkspaceFolderPick({ placeHolder: 'Which folder holds your solution?' }));
  return chosen && { folder: chosen.uri };
}

/** The active one comes first. */
function documentsInSight(): TextDocument[] {
  return [window.activeTextEditor, ...window.visibleTextEditors].flatMap((editor) => editor?.document ?? []);
}

function isCpp({ languageId }: TextDocument): boolean {
  return languageId === 'cpp';
}

function projectOf(file: Uri): Uri {
  const folder = parentOf(file);
  return isPartOfProject(folder) ? parentOf(folder) : folder;
}

function isPartOfProject(folder: Uri): boolean {
  const isInWorkspace = workspace.getWorkspaceFolder(parentOf(folder)) !== undefined;
  return VISUAL_STUDIO_PART.test(folder.path) || (USUAL_PART.test(folder.path) && isInWorkspace);
}

/** The nearest folder with C++ above a file. The search does not leave the workspace. */
async function nearestProject(file: Uri): Promise<Uri | undefined> {
  for (let folder = parentOf(file); ; folder = parentOf(folder)) {
    if (await holdsCpp(folder)) return isPartOfProject(folder) ? parentOf(folder) : folder;
    const parent = parentOf(folder);
    if (parent.path === folder.path || !workspace.getWorkspaceFolder(parent)) return undefined;
  }
}

async function holdsCpp(folder: Uri): Promise<boolean> {
  const entries = await workspace.fs.readDirectory(folder).then(undefined, () => []);
  for (const [name, type] of entries) {
    const entry = Uri.joinPath(folder, name);
    if (type === FileType.Directory ? isPartOfProject(entry) && (await holdsCpp(entry)) : CPP_FILE.test(name))
      return true;
  }
  return false;
}

function parentOf(uri: Uri): Uri {
  return Uri.joinPath(uri, '..');
}

function refuse(message: string): undefined {
  void window.showInformationMessage(message);
}
