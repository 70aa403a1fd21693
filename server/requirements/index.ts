// The handouts' requirements on the code. Nothing here loads the parser: node.ts and the browser's server do.
export type { Checker, Remark, Requirement } from './checker';
export type CheckerModule = typeof import('./checker');
export { MOST_FILES, pathsAround } from './solution/around';
export { decodeSource } from './solution/decode';
export { isCpp, isUnit as isUnitPath, type SourceFile } from './solution/files';
export { holdsOneVersion, type Solution, solutionOf, solutionsAmong } from './solution/members';
export { type AssignmentName, isWholeSolution, mayBelong } from './solution/signs';
