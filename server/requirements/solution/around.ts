import { folderOf, isCpp } from './files';

/** The names in a folder, whose path is empty or ends in a slash. A folder that cannot be read has none. */
type ListFolder = (folder: string) => Promise<readonly string[]>;

/** A folder with more C++ files than this is no first-year solution. */
export const MOST_FILES = 100;
const PART_OF_A_PROJECT = /(?<=^|\/)(src|sources?|includes?|inc|headers?|(source|header) files)\/$/i;

/** The C++ files that may share a solution with this one: in its folder, and in `src/` or `include/`. */
export async function pathsAround(path: string, list: ListFolder): Promise<string[]> {
  const project = folderOf(path).replace(PART_OF_A_PROJECT, '');
  const inside = async (folder: string): Promise<string[]> =>
    (await list(folder)).map((name) => folder + name).sort();
  const top = await inside(project);
  const parts = top.map((entry) => `${entry}/`).filter((folder) => PART_OF_A_PROJECT.test(folder));
  const paths = [top, ...(await Promise.all(parts.map(inside)))].flat().filter(isCpp);
  return paths.length > MOST_FILES ? [] : paths;
}
