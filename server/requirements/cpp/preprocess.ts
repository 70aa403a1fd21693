// The parser knows no preprocessor, so it is given what a compiler would see.
import { countWhile } from '../../core/lines';
import { applyEdits, type Edit, type Span } from '../../core/text';
import {
  baseName,
  findInclude,
  isPrecompiledHeader,
  isUnit,
  LONGEST_SOURCE,
  type SourceFile,
} from '../solution/files';
import { any, type Truth, truthOf } from './conditions';
import { expansionsIn, type Macro, macroFrom } from './macros';
import { blanked, COMMENT, LITERAL } from './tokens';

export interface Preprocessed extends SourceFile {
  /** Macros are expanded. Comments, directives and skipped branches are spaces. */
  readonly code: string;
  readonly expansions: readonly Expansion[];
  /** The branches of `text` that one compiler may take and another skip. */
  readonly undecided: readonly Span[];
  /** The paths of the files that it includes. */
  readonly includes: readonly string[];
  /** It is too long, or includes something of the student's that we do not have. */
  readonly isIncomplete: boolean;
}

/** A macro's use in `text`, and its place in `code`. */
interface Expansion {
  readonly written: Span;
  readonly expanded: Span;
}

interface Branch {
  readonly isTaken: Truth;
  readonly wasAnyTaken: Truth;
}

const LITERAL_OR_COMMENT = new RegExp(`${LITERAL}|${COMMENT}`, 'g');
const DIRECTIVE = /^[ \t\uFEFF]*#[ \t]*(\w*)((?:\\\r?\n|[^\r\n])*)/gm;
const LIBRARY_HEADER = /^(\w+|(std\w+|math|string|ctype|time|assert|limits|conio|windows|tchar|unistd)\.h)$/;

/** Each file as it is first met, starting from the .cpp files, which give a header the macros that it sees. */
export function preprocess(files: readonly SourceFile[]): Preprocessed[] {
  const results = new Map<SourceFile, Preprocessed>();
  for (const unit of files.toSorted((a, b) => Number(isUnit(b.path)) - Number(isUnit(a.path)))) {
    if (results.has(unit)) continue;
    const macros = new Map<string, Macro>();
    const entered = new Set<SourceFile>();
    const enter = (file: SourceFile): void => {
      if (entered.has(file)) return;
      entered.add(file);
      const result = preprocessFile(file, macros, (name) => {
        const included = findInclude(name, file, files);
        if (included) enter(included);
        return included;
      });
      if (!results.has(file)) results.set(file, result);
    };
    enter(unit);
  }
  return files.flatMap((file) => results.get(file) ?? []);
}

function preprocessFile(
  { path, text }: SourceFile,
  macros: Map<string, Macro>,
  include: (name: string) => SourceFile | undefined,
): Preprocessed {
  let isIncomplete = text.length > LONGEST_SOURCE;
  const { bare, outsideLiterals } = withoutNoise(isIncomplete ? '' : text);
  const [edits, undecided, includes, branches]: [Edit[], Span[], string[], Branch[]] = [[], [], [], []];
  const isActive = (): boolean => branches.every(({ isTaken }) => isTaken !== false);
  let kept = '';
  let room = LONGEST_SOURCE;

  function copyUpTo(end: number): void {
    const start = kept.length;
    const piece = bare.slice(start, end);
    const isDecided = branches.every(({ isTaken }) => isTaken);
    if (isActive() && !isDecided) undecided.push({ start, end });
    kept += isDecided ? piece : blanked(piece);
    for (const edit of isDecided ? expansionsIn(piece, macros) : []) {
      if ((room -= edit.text.length) < 0) isIncomplete = true;
      else edits.push({ ...edit, start: start + edit.start, end: start + edit.end });
    }
  }

  function obey(directive: string, rest: string): void {
    if (directive === 'undef') macros.delete(rest);
    const definition = directive === 'define' && macroFrom(rest);
    if (definition) macros.set(...definition);
    const [, quote, name] = (directive === 'include' && /^(["<])(.+\.\w+)[">]/.exec(rest)) || [];
    const included = name && include(name);
    if (included) includes.push(included.path);
    else if (quote === '"' && mayHideCode(name)) isIncomplete = true;
  }

  for (const { 0: line, 1: directive, 2: tail, index } of outsideLiterals.matchAll(DIRECTIVE)) {
    copyUpTo(index);
    kept += blanked(line);
    const rest = bare
      .slice(kept.length - tail.length, kept.length)
      .replace(/\\\r?\n/g, ' ')
      .trim();
    if (directive === 'endif') branches.pop();
    else if (/^(if|el)/.test(directive)) {
      const earlier = directive.startsWith('el') ? branches.pop()?.wasAnyTaken : false;
      const holds = directive === 'else' || truthOf(directive, rest, bare.slice(kept.length), macros);
      const isTaken = earlier === false ? holds : earlier || holds === false ? false : undefined;
      branches.push({ isTaken, wasAnyTaken: any([earlier, holds]) });
    } else if (isActive()) obey(directive, rest);
  }
  copyUpTo(bare.length);
  return {
    path,
    text,
    code: applyEdits(kept, edits),
    expansions: expansionsOf(edits),
    undecided,
    includes,
    isIncomplete,
  };
}

function expansionsOf(edits: readonly Edit[]): Expansion[] {
  let growth = 0;
  return edits.map((written) => {
    const start = written.start + growth;
    const end = start + written.text.length;
    growth = end - written.end;
    return { written, expanded: { start, end } };
  });
}

/** The text without comments, and also without the raw strings, in which a line may start with `#`. */
function withoutNoise(text: string): { bare: string; outsideLiterals: string } {
  const bare = text.replace(LITERAL_OR_COMMENT, (token) => (token[0] === '/' ? blanked(token) : token));
  return { bare, outsideLiterals: bare.includes('R"') ? bare.replace(LITERAL_OR_COMMENT, blanked) : bare };
}

/** An absent rabbit.h is a broken requirement, not a reason for doubt. */
function mayHideCode(name: string): boolean {
  return !isPrecompiledHeader(name) && !LIBRARY_HEADER.test(baseName(name)) && baseName(name) !== 'rabbit.h';
}

/** Where a piece of `code` was written. What came from a macro is placed on the macro's use. */
export function writtenAt({ expansions }: Preprocessed, span: Span): Span {
  const place = (offset: number, side: keyof Span): number => {
    const before = countWhile(expansions, ({ expanded }) => expanded.start < offset);
    if (before === 0) return offset;
    const { written, expanded } = expansions[before - 1];
    return offset < expanded.end ? written[side] : written.end + offset - expanded.end;
  };
  return { start: place(span.start, 'start'), end: place(span.end, 'end') };
}
