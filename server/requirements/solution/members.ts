import { baseName, findInclude, isPrecompiledHeader, isUnit, type SourceFile } from './files';
import { type AssignmentName, assignmentShownBy, isNamedRabbit, withoutComments } from './signs';

export interface Solution {
  readonly assignment: AssignmentName;
  readonly files: readonly SourceFile[];
}

interface Sketch {
  readonly shows: AssignmentName | undefined;
  readonly includes: readonly string[];
  /** Those of `DEFINED_ONCE` that it has. */
  readonly defines: readonly RegExp[];
}

const MAIN = /\b(_t|w)?main\s*\([^;{}()]*\)[\s\w>-]*\{/;
/** Two files that define one of these are two versions, not two parts. */
const DEFINED_ONCE = [
  MAIN,
  /(?<![.:>\w])rabbit\s*\([^;{}()]*\)[\s\w>-]*\{/,
  /\b(class|struct)\s+RobotGame\b[^;{}()]*\{/,
  /\bRobotGame\s*::\s*RobotGame\b/,
];
const LOOKS_LEFT_OVER = /(?<![a-z])(old|backup|bak|copy|tests?|starter|template)(?![a-z])|\(\d+\)/;

const sketches = new WeakMap<SourceFile, Sketch>();

/** The solution that a file is part of, given the files around it, or nothing for an unrelated file. */
export function solutionOf(file: SourceFile, around: readonly SourceFile[]): Solution | undefined {
  const files = [file, ...likeliestFirst(around).filter(({ path }) => path !== file.path)];
  for (const start of files) {
    const solution = grownFrom(start, files);
    if (solution?.files.includes(file)) return solution;
  }
  return undefined;
}

/** The likeliest solution to each assignment, which leaves old copies out. */
export function solutionsAmong(around: readonly SourceFile[]): Solution[] {
  const files = likeliestFirst(around);
  const solutions = files.flatMap((start) => grownFrom(start, files) ?? []);
  return solutions.filter((one) => one === solutions.find(({ assignment }) => assignment === one.assignment));
}

/** Whether these files can be taken together, wherever they lie. Two students' files cannot. */
export function holdsOneVersion(files: readonly SourceFile[]): boolean {
  const marks = files.flatMap((file) => [
    ...sketchOf(file).defines.filter((definition) => definition !== MAIN),
    ...(baseName(file.path) === 'rabbit.h' ? ['rabbit.h'] : []),
  ]);
  return new Set(marks).size === marks.length;
}

function likeliestFirst(files: readonly SourceFile[]): SourceFile[] {
  const rank = ({ path }: SourceFile): number =>
    4 * Number(LOOKS_LEFT_OVER.test(baseName(path))) +
    2 * Number(!isUnit(path)) +
    Number(!isNamedRabbit(path));
  return files.toSorted((a, b) => rank(a) - rank(b) || a.path.length - b.path.length);
}

function grownFrom(start: SourceFile, files: readonly SourceFile[]): Solution | undefined {
  const members = new Set(withIncludes(start, files));
  const assignment = assignmentOf([...members]);
  if (!assignment) return undefined;

  const isPart = (unit: SourceFile): boolean => {
    const brought = withIncludes(unit, files);
    const defined = [...members].flatMap((member) => sketchOf(member).defines);
    const isRival = brought.some(
      (file) => !members.has(file) && sketchOf(file).defines.some((one) => defined.includes(one)),
    );
    const shown = assignmentOf(brought);
    if (isRival || shown) return !isRival && shown === assignment;
    const sharesHeader = brought.some((file) => members.has(file) && !isPrecompiledHeader(file.path));
    return sharesHeader && !sketchOf(unit).defines.includes(MAIN);
  };
  for (let size = 0; size < members.size;) {
    size = members.size;
    for (const unit of files.filter((file) => isUnit(file.path) && !members.has(file))) {
      if (isPart(unit)) for (const file of withIncludes(unit, files)) members.add(file);
    }
  }
  // The handout asks for this header, not that anything includes it.
  const header = assignment === 'rabbit' && findInclude('rabbit.h', start, files);
  if (header) members.add(header);
  return { assignment, files: [...members] };
}

function assignmentOf(files: readonly SourceFile[]): AssignmentName | undefined {
  const shown = files.map((file) => sketchOf(file).shows).find(Boolean);
  if (shown) return shown;
  const asksForHeader = files.some((file) => sketchOf(file).includes.includes('rabbit.h'));
  const header = files.find(({ path }) => baseName(path) === 'rabbit.h');
  return asksForHeader && header && !/rabbit\b/i.test(withoutComments(header.text)) ? 'rabbit' : undefined;
}

function withIncludes(start: SourceFile, files: readonly SourceFile[]): SourceFile[] {
  const found = new Set([start]);
  for (const file of found) {
    for (const name of sketchOf(file).includes) found.add(findInclude(name, file, files) ?? file);
  }
  return [...found];
}

function sketchOf(file: SourceFile): Sketch {
  let sketch = sketches.get(file);
  if (!sketch) {
    const code = withoutComments(file.text);
    sketch = {
      shows: assignmentShownBy(file, code),
      includes: [...code.matchAll(/#[ \t]*include[ \t]*["<]([^">\n]+\.\w+)[">]/g)].map(([, name]) => name),
      defines: DEFINED_ONCE.filter((definition) => definition.test(code)),
    };
    sketches.set(file, sketch);
  }
  return sketch;
}
