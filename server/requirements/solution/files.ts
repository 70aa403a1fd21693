export interface SourceFile {
  /** With forward slashes. Only its relation to the other files' paths matters. */
  readonly path: string;
  readonly text: string;
}

/** Many times the largest solution. A longer file is not parsed. */
export const LONGEST_SOURCE = 200_000;

export const isUnit = (path: string): boolean => /\.(cpp|cc|cxx|c\+\+)$/i.test(path);
export const isHeader = (path: string): boolean => /\.(h|hpp|hh|hxx|tpp|ipp|inl|inc)$/i.test(path);
export const isCpp = (path: string): boolean => isUnit(path) || isHeader(path);
export const isPrecompiledHeader = (path: string): boolean => /^(pch|stdafx)\.h$/.test(baseName(path));

/** In lower case, as Windows and macOS compare names. */
export function baseName(path: string): string {
  return path.slice(path.search(/[^/\\]*$/)).toLowerCase();
}

/** With its last slash, if it has one. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** The file that an `#include` most likely means. */
export function findInclude<File extends SourceFile>(
  name: string,
  includer: SourceFile,
  files: readonly File[],
): File | undefined {
  const named = files.filter(({ path }) => baseName(path) === baseName(name));
  const written = name.replaceAll('\\', '/');
  return (
    named.find(({ path }) => path === folderOf(includer.path) + written) ??
    named.find(({ path }) => path.endsWith(`/${written.replace(/^[./]+/, '')}`)) ??
    named[0]
  );
}
