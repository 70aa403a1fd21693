import { closingOf, lineOf, usesOf } from '../code';
import type { Compiler } from '../compiler';
import { type Edit, insertion } from '../copy';
import type { Diagnostic, Place } from '../diagnostics';
import { INCLUDE, type Source, withIncludes } from '../sources';
import { forUsesOf } from './habits';
import type { Repair } from './repair';
import { cppNameOf, headerOf } from './standard-headers';
import { SUBSTITUTES, textOf } from './substitutes';

/** An error, with the student's line that it is on. */
interface Complaint extends Diagnostic {
  readonly place: Place;
  readonly source: Source;
  /** The offset of the line, and its statements. */
  readonly start: number;
  readonly line: string;
  readonly program: readonly Source[];
}

const UNKNOWN_NAME =
  /'(?:std::|::)?(\w+)'(?: in namespace 'std')? (?:was not declared|has not been declared|is not a member of 'std|does not name a)|(?:undeclared identifier|unknown type name|no template named|no (?:member|type|template) named(?= '\w+' in (?:namespace 'std|the global))|no arguments to) '(\w+)'/;
/** The name is known from another header, but not all of it. */
const HALF_KNOWN =
  /incomplete type|undefined template|no matching function|cannot convert|too many arguments|not a template/;
/** What GCC refuses unless it is told to be lenient, and Microsoft's compiler takes. */
const TAKEN_BY_MICROSOFT =
  /loses (precision|information)|changes meaning of|address of (rvalue|temporary|a temporary)|jump to label|cannot jump from this goto|declared 'extern' and later 'static'|'constexpr' needed for in-class|in-class initializer for static data member/;

const ANY_TWO = (name: string, sign: string): string =>
  `template <class A, class B> auto ${name}(A a, B b) -> decltype(a + b) { return a ${sign} b ? a : b; }\n`;
const KEEP = 'template <class T> T& gridworld_keep(const T& value) { return const_cast<T&>(value); }\n';

/** What the student's own compiler would have forgiven, of the errors that ours gave. */
export function repairsForErrors(
  errors: readonly Diagnostic[],
  units: readonly Source[],
  { family }: Compiler,
): Repair[] {
  const program = withIncludes(units);
  const complaints = errors.flatMap((error): Complaint | [] => {
    const source = program.find(({ path }) => path === error.place?.path);
    if (!source || !error.place) return [];
    const { start, text } = lineOf(source.statements, error.place.line);
    return { ...error, place: error.place, source, start, line: text, program };
  });
  const rules = [
    forMicrosoftName,
    forMinOrMax,
    forQualifiedMember,
    forTakenName,
    forExceptionText,
    forTemporary,
    forHeader,
  ];
  const repairs = complaints.flatMap((complaint) => {
    for (const rule of rules) {
      const found = rule(complaint);
      if (found.length > 0) return found;
    }
    return [];
  });
  // Lenience would also hide errors that no compiler forgives.
  if (repairs.length > 0 || !errors.every(({ message }) => TAKEN_BY_MICROSOFT.test(message))) return repairs;
  return complaints.map(({ message, place }) => ({
    key: `lenient ${place.path} ${place.line}`,
    flag: family === 'gcc' ? '-fpermissive' : '-fms-extensions',
    places: [place],
    note: {
      id: 'not-standard',
      message: `g++ refuses this line: ${message}. Rewrite it so that this is not so.`,
    },
  }));
}

const unknownNameIn = (message: string): string | undefined =>
  UNKNOWN_NAME.exec(message)?.slice(1).find(Boolean);

/** A compiler that has given up on a line may not name all that it lacks. */
function forMicrosoftName({ message, line, program }: Complaint): Repair[] {
  const unknown = unknownNameIn(message);
  if (!SUBSTITUTES.some(({ names }) => unknown && names.includes(unknown))) return [];
  const isOwn = (name: string): boolean =>
    program.some(({ outline }) =>
      [...outline.definitions, ...outline.declarations].some((item) => item.name === name),
    );
  const isLacking = (name: string): boolean => name === unknown || usesOf(name, line).length > 0;
  return SUBSTITUTES.filter(({ names }) => names.some(isLacking) && !names.some(isOwn)).flatMap(
    (substitute) => {
      const uses = forUsesOf(substitute, program);
      const note = { id: 'windows-name', message: substitute.advice };
      return [
        { key: `substitute ${substitute.names[0]}`, preface: textOf(substitute), places: [], note },
        ...uses,
      ];
    },
  );
}

/** Windows.h has them as macros, which take any two numbers. */
function forMinOrMax({ message, place, program }: Complaint): Repair[] {
  const name = /no matching function for call to '(min|max)\b/.exec(message)?.[1] ?? unknownNameIn(message);
  if ((name !== 'min' && name !== 'max') || !program.some(({ code }) => /[<"]windows\.h/i.test(code)))
    return [];
  const advice = `This ${name} is the one from Windows.h. Write std::${name}, from <algorithm>, with two values of the same type.`;
  const preface = ANY_TWO(name, name === 'min' ? '<' : '>');
  return [
    {
      key: `macro ${name} ${place.path} ${place.line}`,
      preface,
      places: [place],
      note: { id: 'windows-name', message: advice },
    },
  ];
}

function forHeader({ message, notes, line, place, source, isInOwnFile }: Complaint): Repair[] {
  const included = new Set(
    withIncludes([source]).flatMap(({ code }) =>
      [...code.matchAll(INCLUDE)].map((match) => cppNameOf(match[3])),
    ),
  );
  const unknown = unknownNameIn(message);
  const hint = notes
    .map((note) => /did you forget to '#include <(.+)>'/.exec(note.message)?.[1])
    .find(Boolean);
  const isCalledOn = (name: string): boolean =>
    message.includes('cannot convert') && name === 'remove' && line.includes(name);
  const names = unknown
    ? [unknown]
    : HALF_KNOWN.test(message)
      ? [...(message.match(/\w+(?![^(]*\))/g) ?? []), ...['remove'].filter(isCalledOn)]
      : [];
  return [...new Set(names)].flatMap((name) => {
    const header = headerOf(name) ?? (unknown && hint);
    // A variable of one's own that was never declared may share its name with a function of the library.
    const isUsedAsOwn =
      /^[a-z]+$/.test(name) &&
      !/^(iostream|cstdio|cerrno|new)$/.test(header ?? '') &&
      !isUsedAsLibrary(name, line);
    if (!header || !isInOwnFile || included.has(header) || (unknown && isUsedAsOwn)) return [];
    if (
      !unknown &&
      (header === 'string' || header === 'iostream') &&
      !message.includes(`basic_${name}`) &&
      !message.includes('incomplete')
    )
      return [];
    const advice = `${name.replace(/^basic_/, '')} needs a header that this file does not include. Add #include <${header}> at its top.`;
    const note = { id: 'missing-header', message: advice };
    return {
      key: `header ${header} ${source.path} ${place.line}`,
      preface: `#include <${header}>\n`,
      places: [place],
      note,
    };
  });
}

/** As a function, a template, a namespace or a type. */
function isUsedAsLibrary(name: string, line: string): boolean {
  return new RegExp(`\\b${name}\\b\\s*(\\(|<[^<=]|::|[&*]*\\s*\\w|[&*]*\\s*[>)]|$)|::${name}\\b`).test(line);
}

function forQualifiedMember({ message, line, start, place, source }: Complaint): Repair[] {
  if (!message.includes('extra qualification')) return [];
  const at = start + place.column - 1;
  const owner = source.outline.classes.findLast(({ open, close }) => open < at && at < close)?.name;
  const qualifiers = [
    ...line.matchAll(new RegExp(`\\b${owner}\\s*::\\s*(?=(~?\\w+|operator\\W+)\\s*[(;[=])`, 'g')),
  ];
  return qualifiers.map(({ 0: { length }, index }) => ({
    key: `qualifier ${source.path} ${start + index}`,
    edits: [{ path: source.path, start: start + index, end: start + index + length, text: '' }],
    places: [place],
    note: {
      id: 'qualified-member',
      message: `Inside its class, a member is declared without ${owner}::. Delete that here.`,
    },
  }));
}

/** Each system's headers declare names of their own, such as `index` and `y1`. */
function forTakenName({ message, notes, place, program, isInOwnFile }: Complaint): Repair[] {
  const name = /(\w+)(?: (?:\[\w*\])+)?' (?:redeclared )?as different kind of/.exec(message)?.[1];
  if (!name || headerOf(name) || (isInOwnFile && notes.some((note) => note.place))) return [];
  const edits = program.flatMap(({ path, statements }) =>
    [...statements.matchAll(new RegExp(`\\b${name}\\b`, 'g'))].map(({ index }): Edit => ({
      path,
      start: index,
      end: index + name.length,
      text: `gridworld_${name}`,
    })),
  );
  const advice = `On Linux the C library has taken the name ${name}. Give yours another.`;
  const own = isInOwnFile ? place : (notes.find((note) => note.place)?.place ?? place);
  return [{ key: `rename ${name}`, edits, places: [own], note: { id: 'name-taken', message: advice } }];
}

function forExceptionText({ message, line, start, place, source }: Complaint): Repair[] {
  const made = /\bexception(?=\s*\()/.exec(line);
  if (!made || !/no matching.*'std::exception\b/.test(message)) return [];
  const at = start + made.index;
  const advice =
    'Only in Visual Studio does exception take a message. Write runtime_error, from <stdexcept>.';
  return [
    {
      key: `exception ${source.path} ${at}`,
      preface: '#include <stdexcept>\n',
      edits: [{ path: source.path, start: at, end: at + made[0].length, text: 'runtime_error' }],
      places: [place],
      note: { id: 'not-standard', message: advice },
    },
  ];
}

/** Microsoft's compiler lets a reference parameter take an object that has no name. */
function forTemporary({ message, notes, start, place, source }: Complaint): Repair[] {
  const type =
    /(?:cannot bind non-const lvalue|invalid initialization of non-const) reference of type '(.+?)&'? .*rvalue/.exec(
      message,
    )?.[1];
  const [, position, callee] =
    notes.map((note) => /initializing argument (\d+) of '[^(]*?(\w+)\(/.exec(note.message)).find(Boolean) ??
    [];
  if (!type || !callee || /^(unsigned |const )?(int|char|bool|double|float|long|short)\b|\*$/.test(type))
    return [];
  const { statements } = source;
  const at = start + place.column - 1;
  const open = [
    ...statements.slice(0, at + callee.length + 2).matchAll(new RegExp(`\\b${callee}\\s*\\(`, 'g')),
  ]
    .map(({ 0: { length }, index }) => index + length - 1)
    .findLast((bracket) => closingOf(statements, bracket) >= at);
  if (open === undefined) return [];
  const edges = [open];
  const close = closingOf(statements, open);
  for (let index = open + 1; index < close; index++) {
    if ('({'.includes(statements[index])) index = closingOf(statements, index);
    else if (statements[index] === ',') edges.push(index);
  }
  const [from, to] = [...edges, close].slice(Number(position) - 1);
  if (to === undefined) return [];
  const advice = `Argument ${position} of ${callee} is a reference, so g++ wants a variable there. Put the value in one first, or make the parameter const.`;
  return [
    {
      key: `temporary ${source.path} ${from}`,
      preface: KEEP,
      edits: [insertion(source, from + 1, `gridworld_keep<${type} >(`), insertion(source, to, ')')],
      places: [place],
      note: { id: 'not-standard', message: advice },
    },
  ];
}
