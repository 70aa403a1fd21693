import { closingOf, lineOf } from '../code';
import { type Edit, insertion } from '../copy';
import type { Place } from '../diagnostics';
import type { ClassBody } from '../outline';
import type { Source } from '../sources';

const FILE_VARIABLE =
  /\b(?=std::|o?fstream)(?<=(?:^|[;{}]|\b(?:public|private):)\s{0,200})(?:std::)?o?fstream\s+(\w+)\s*(\([^;]{0,300}\)|\{[^;]{0,300}\})?\s*;/g;
const PARAMETERS = /^\(\s*(\)|(const|char|string|std::string)\b(?!\s*\())/;
const MEMBER = /(\*[\s*]*|[\w>]\s+|,\s*)([A-Za-z_]\w*)\s*(?=[;,=[{])/g;

/** Additions to the copy that tell the checks what no allocator can know. */
export function hooksFor(program: readonly Source[], boardOwner: string | undefined): Edit[] {
  return [...program.flatMap(forOutput), ...(boardOwner ? forBoard(program, boardOwner) : [])];
}

/** Gives each of these functions a result, where it would have ended without one. */
export const resultsFor = (ends: readonly Place[], program: readonly Source[]): Edit[] =>
  atEach(ends, program, 'return gridworld_result();');

/** Stops the program there, for a compiler that cannot do so itself. */
export const stopsFor = (ends: readonly Place[], program: readonly Source[]): Edit[] =>
  atEach(ends, program, 'gridworld_fill_result(0, 0, true);');

function atEach(ends: readonly Place[], program: readonly Source[], statement: string): Edit[] {
  const edits = ends.flatMap(({ path, line, column }) => {
    const source = program.find((file) => file.path === path);
    if (!source) return [];
    const { start, text } = lineOf(source.statements, line);
    const at = text[column - 1] === '}' ? column - 1 : text.lastIndexOf('}');
    return at < 0 ? [] : insertion(source, start + at, statement);
  });
  return [...new Map(edits.map((edit) => [`${edit.path} ${edit.start}`, edit])).values()];
}

/** What a stream holds is written out if the program is stopped. */
function forOutput(source: Source): Edit[] {
  const { path, statements } = source;
  const files = [...statements.matchAll(FILE_VARIABLE)]
    .filter(([, , opened = '']) => !PARAMETERS.test(opened))
    .map(({ 0: { length }, 1: name, index }) =>
      insertion(source, index + length, ` gridworld_file gridworld_file_${name}{${name}};`),
    );
  const unsynced = [...statements.matchAll(/(?<=\bsync_with_stdio\s{0,9}\(\s{0,9})(false|0)\b/g)];
  return [
    ...files,
    ...unsynced.map(({ 0: { length }, index }) => ({ path, start: index, end: index + length, text: '1' })),
  ];
}

/** The board is marked as its owner's destructor starts, and must be gone when the program ends. */
function forBoard(program: readonly Source[], owner: string): Edit[] {
  const home = program.find(({ outline }) => outline.classes.some(({ name }) => name === owner));
  const body = home?.outline.classes.find(({ name }) => name === owner);
  if (!home || !body) return [];
  const members = boardMembersOf(home, body);

  const destructor = new RegExp(`~\\s*${owner}\\s*\\([\\w\\s]*\\)(?:[\\w\\s]|\\(\\w*\\))*([{;=])`, 'g');
  const found = program.flatMap((source) =>
    [...source.statements.matchAll(destructor)].map((match) => ({ source, match })),
  );
  if (found.length === 0 || found.some(({ match }) => match[1] === '=')) {
    const watches = members
      .filter(({ stars }) => stars > 0)
      .map(({ name }) => `gridworld_owner gridworld_owner_${name}{&${name}};`);
    return watches.length > 0 ? [insertion(home, body.close, watches.join(''))] : [];
  }
  const marks = members.map(({ name }) => `gridworld_mark_board(&${name}, sizeof ${name}, true);`).join('');
  return found
    .filter(({ match }) => match[1] === '{')
    .map(({ source, match }) => insertion(source, match.index + match[0].length, marks));
}

/** A student may have given the board another name than the handout's. */
function boardMembersOf(
  { statements }: Source,
  { open, close }: ClassBody,
): { name: string; stars: number }[] {
  let declarations = '';
  for (let at = open + 1; at < close; at++) {
    const character = statements[at];
    if (character === '(' || character === '{') at = closingOf(statements, at);
    declarations += character === '(' ? '()' : character === '{' ? ';' : character;
  }
  const members = declarations
    .split(';')
    .filter((text) => !/\b(static|typedef|using|friend|struct|class|enum)\b|^[^=]*\(/.test(text))
    .flatMap((text) => [...`${text.replace(/=[^,]*/g, '')};`.matchAll(MEMBER)])
    .map(([, before, name]) => ({ name, stars: before.split('*').length - 1 }));
  const likeliest: ((member: (typeof members)[number]) => boolean)[] = [
    ({ name }) => /^(m_?)?p*_?(game_?)?board_?$/i.test(name),
    ({ name, stars }) => stars > 0 && /board/i.test(name),
    ({ name, stars }) => stars > 0 && /grid|map|cells|field|world/i.test(name),
    ({ stars }) => stars > 1,
  ];
  return likeliest.map((fits) => members.filter(fits)).find(({ length }) => length > 0) ?? [];
}
