import { basename } from 'node:path';
import { assignmentNamed, type CodeRemark } from '../../../server/judge';
import type { Project } from '../../../server/judge/cpp/build';
import { findCompiler } from '../../../server/judge/cpp/compiler';
import { readSources } from '../../../server/judge/cpp/sources';
import { listFiles } from '../../../server/judge/folder';
import { type Enclosure, Workspace } from '../../../server/judge/process/workspace';
import { type Files, folderOf } from './solutions';

const workspaces: Workspace[] = [];
process.on('exit', () => workspaces.forEach((workspace) => workspace.remove()));

/** A folder as the `cpp` stage gets it. */
export async function projectOf(
  assignment: 'rabbit' | 'robot',
  files: Files,
  { chosen, enclosure }: { chosen?: string; enclosure?: Enclosure } = {},
): Promise<Project> {
  const folder = folderOf(files);
  const sources = readSources(folder, listFiles(folder, true));
  const workspace = new Workspace(enclosure);
  workspaces.push(workspace);
  return {
    assignment: assignmentNamed(assignment),
    folder,
    sources,
    chosen: sources.find(({ path }) => path === chosen),
    compiler: await findCompiler(),
    workspace,
    jobs: 2,
  };
}

export const lineWith = (text: string, mark: string) =>
  text.split('\n').findIndex((line) => line.includes(mark)) + 1;

/** `main.cpp:3 missing-header` */
export const briefly = (remarks: readonly CodeRemark[] = []) =>
  remarks.map(({ id, location }) => `${location ? `${basename(location.file)}:${location.line} ` : ''}${id}`);
