import { closingOf, lineOf, usesOf } from '../code';
import type { Compiler } from '../compiler';
import { type Edit, insertion } from '../copy';
import type { Diagnostic } from '../diagnostics';
import { placeIn } from '../errors';
import { type Source, withIncludes } from '../sources';
import { type Complaint, unknownNameIn } from './complaint';
import { forForgottenHeader } from './forgotten-headers';
import { forUsesOf } from './habits';
import type { Repair } from './repair';
import { headerOf } from './standard-headers';
import { SUBSTITUTES, textOf } from './substitutes';

/** What GCC refuses unless it is told to be lenient, and Microsoft's compiler takes; with what to write. */
const TAKEN_BY_MICROSOFT: readonly { said: RegExp; line?: RegExp; advice: string }[] = [
  {
    said: /loses (precision|information)/,
    advice: 'A pointer does not fit in this type. Cast it to size_t.',
  },
  {
    said: /changes meaning of/,
    advice: 'This member has the name of a type that its class uses. Rename one.',
  },
  {
    said: /address of (rvalue|temporary|a temporary)/,
    advice: 'Only a variable has an address. Put the value in one first.',
  },
  {
    said: /jump to label|cannot jump from this goto/,
    advice: 'A goto may not skip a variable that is given a value. Declare it before the goto.',
  },
  { said: /declared 'extern' and later 'static'/, advice: 'Write static in the first declaration too.' },
  { said: /'constexpr' needed for in-class/, advice: 'Write static constexpr in place of static const.' },
  {
    said: /invalid conversion from 'const char\*' to 'char\*'/,
    line: /\?\s*"|:\s*"/,
    advice: 'Text in quotes is constant. Write const char* in place of char*.',
  },
];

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
    forSystemName,
    forMinOrMax,
    forQualifiedMember,
    forTakenName,
    forAmbiguousName,
    forEachLoop,
    forExceptionText,
    forTemporary,
    forOverloadedLetter,
    forForgottenHeader,
  ];
  const repairs = complaints.flatMap((complaint) => {
    for (const rule of rules) {
      const found = rule(complaint);
      if (found.length > 0) return found;
    }
    return [];
  });
  if (repairs.length > 0) return repairs;

  const lenient = complaints.flatMap(({ message, line, place }): Repair | [] => {
    const taken = TAKEN_BY_MICROSOFT.find(
      (rule) => rule.said.test(message) && (rule.line?.test(line) ?? true),
    );
    const flag = family === 'gcc' ? '-fpermissive' : '-fms-extensions';
    const key = `lenient ${place.path} ${place.line}`;
    return taken ? { key, flag, places: [place], note: { id: 'not-standard', message: taken.advice } } : [];
  });
  // Lenience would also hide errors that no compiler forgives.
  return lenient.length === errors.length ? lenient : [];
}

/** g++ needs a definition of a class's constant once it is passed by reference. Since C++17, `constexpr` is one. */
export function repairsForUnlinked(names: readonly string[], units: readonly Source[]): Repair[] {
  return withIncludes(units).flatMap((source) =>
    source.outline.declarations
      .filter(({ name, key }) => key === name && names.includes(name))
      .flatMap(({ name, offset }): Repair | [] => {
        const { path, statements } = source;
        const start = statements.lastIndexOf('const', offset);
        const isGiven =
          /^const\b[^;{}]*=/.test(statements.slice(start)) && !statements.slice(start, offset).includes(';');
        const message = `g++ finds no definition of ${name}. Write constexpr in place of const.`;
        const edits = [insertion(source, start + 'const'.length, 'expr')];
        const places = [placeIn(source, offset)];
        return isGiven
          ? { key: `constant ${path} ${start}`, edits, places, note: { id: 'not-standard', message } }
          : [];
      }),
  );
}

/** A compiler that has given up on a line may not name all that it lacks. */
function forSystemName({ message, line, program }: Complaint): Repair[] {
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

/** With <locale>, which streams bring along, the name alone no longer says which function is meant. */
function forOverloadedLetter({ message, line, start, place, source }: Complaint): Repair[] {
  if (!message.includes('no matching function')) return [];
  const passed = [
    ...line.matchAll(
      /(?<=,\s*)(?:std::)?(to(?:upper|lower)|is(?:al(?:pha|num)|digit|space|upper|lower|punct))(?=\s*\))/g,
    ),
  ];
  return passed.map(({ 0: { length }, 1: name, index }) => ({
    key: `overload ${source.path} ${start + index}`,
    edits: [{ path: source.path, start: start + index, end: start + index + length, text: `::${name}` }],
    places: [place],
    note: { id: 'not-standard', message: `g++ cannot tell which ${name} is meant. Write ::${name}.` },
  }));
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

/** The library's name came with a header that the program never asked for. */
function forAmbiguousName({ message, notes, program }: Complaint): Repair[] {
  const name = /reference to '(\w+)' is ambiguous/.exec(message)?.[1];
  const header = name && headerOf(name);
  const own = notes.find((note) => note.place)?.place;
  if (!header || !own || program.some(({ code }) => code.includes(`<${header}>`))) return [];
  const edits = program.flatMap(({ path, statements }) =>
    usesOf(`(?<!std::)${name}`, statements).map((start): Edit => ({
      path,
      start,
      end: start + name.length,
      text: `gridworld_${name}`,
    })),
  );
  const advice = `The library has its own ${name}, so g++ cannot tell which is meant. Give yours another name.`;
  return [{ key: `rename ${name}`, edits, places: [own], note: { id: 'name-taken', message: advice } }];
}

function forEachLoop({ line, start, place, source }: Complaint): Repair[] {
  const loop = /\bfor\s+each\s*\((.+?)\bin\b/.exec(line);
  if (!loop) return [];
  const from = start + loop.index;
  const edits = [{ path: source.path, start: from, end: from + loop[0].length, text: `for (${loop[1]}:` }];
  const advice = `Only Visual Studio has "for each". Write for (${loop[1].trim()} : ...).`;
  return [
    {
      key: `loop ${source.path} ${from}`,
      edits,
      places: [place],
      note: { id: 'not-standard', message: advice },
    },
  ];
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
