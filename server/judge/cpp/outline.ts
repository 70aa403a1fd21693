import { closingOf } from './code';

/** A function or a variable that the linker knows. */
export interface Item {
  /** With its class: `RobotGame::play`. */
  readonly name: string;
  /** The name and the number of parameters, which tells most overloads apart. */
  readonly key: string;
  readonly offset: number;
}

export interface Definition extends Item {
  /** Another file may have its own of the same name. */
  readonly isPrivate: boolean;
  /** The offset of a function's closing brace. */
  readonly end?: number;
}

export interface ClassBody {
  readonly name: string;
  /** The offsets of its braces. */
  readonly open: number;
  readonly close: number;
}

/** What a file offers and asks for. It is read without a compiler, so it may miss what a macro hides. */
export interface Outline {
  readonly definitions: readonly Definition[];
  readonly declarations: readonly Item[];
  readonly classes: readonly ClassBody[];
}

/** Nothing that a person declares has a longer head. */
const LONGEST_HEAD = 2_000;
const LONGEST_VARIABLES = 300;
const NAME = String.raw`(?:\w+\s*::\s*)?(?:operator\s*(?:\(\)|[^\s(]+)|(?:~\s*)?\b[A-Za-z_]\w*)`;
const FUNCTION = new RegExp(String.raw`(?<![\w~])(${NAME})\s*\(`);
const VARIABLE = /[\w>*&][\s*&]+((?:\w+::)?[A-Za-z_]\w*)\s*(?=[[=,]|$)|,[\s*&]*([A-Za-z_]\w*)\s*(?=[[=,]|$)/g;
const CLASS = /\b(?:class|struct)\s+(\w+)[^()=]*$/;
const LOCAL_PROTOTYPE = /(?<=[;{}]\s{0,99})(?:void|bool|int|char|double|float|string)[\s*&]+(\w+)\s*\(/g;

export function outlineOf(statements: string): Outline {
  const definitions: Definition[] = [];
  const declarations: Item[] = [];
  const classes: ClassBody[] = [];
  const functionAt = (name: string, offset: number, open: number): Item => ({
    name,
    key: `${name}/${countParameters(statements.slice(open + 1, open + LONGEST_HEAD))}`,
    offset,
  });

  const scopes: { owner?: string; isPrivate?: boolean }[] = [];
  const marks = /[;{}]/g;
  for (let start = 0, mark; (mark = marks.exec(statements)); start = marks.lastIndex) {
    if (mark[0] === '}') {
      scopes.pop();
      continue;
    }
    const head = statements.slice(start, mark.index).trimStart().slice(0, LONGEST_HEAD);
    const from = mark.index - statements.slice(start, mark.index).trimStart().length;
    const hasBody = mark[0] === '{';
    const owner = scopes.at(-1)?.owner;
    const isInPrivate = scopes.at(-1)?.isPrivate ?? false;
    const isPrivate = /\b(static|inline|template)\b/.test(head) || isInPrivate;

    if (hasBody && /\bnamespace\b|^extern\s*"/.test(head)) {
      scopes.push({ isPrivate: isInPrivate || /namespace\s*$/.test(head) });
      continue;
    }
    const className = hasBody && !/\benum\b/.test(head) ? CLASS.exec(head)?.[1] : undefined;
    if (className && scopes.length < 10) {
      classes.push({ name: className, open: mark.index, close: closingOf(statements, mark.index) });
      scopes.push({ owner: className, isPrivate: true });
      continue;
    }

    const end = hasBody ? closingOf(statements, mark.index) : mark.index;
    marks.lastIndex = end + 1;
    const call = FUNCTION.exec(head);
    if (call && !head.slice(0, call.index).includes('=')) {
      const own = call[1].replace(/\s/g, '');
      const name = owner && !own.includes('::') && !/\bfriend\b/.test(head) ? `${owner}::${own}` : own;
      const item = functionAt(name, from + call.index, from + call.index + call[0].length - 1);
      if (hasBody) definitions.push({ ...item, isPrivate, end });
      else declarations.push(item);
      for (const local of statements.slice(mark.index, end).matchAll(LOCAL_PROTOTYPE)) {
        const offset = mark.index + local.index;
        declarations.push(functionAt(local[1], offset, offset + local[0].length - 1));
      }
    } else if (!/^(using|typedef|class|struct|enum)\b/.test(head)) {
      for (const variable of head.slice(0, LONGEST_VARIABLES).trimEnd().matchAll(VARIABLE)) {
        const own = variable[1] ?? variable[2];
        const name = owner ? `${owner}::${own}` : own;
        const item = { name, key: name, offset: from + variable.index };
        if (owner ? /\bstatic\b/.test(head) : /\bextern\b[^=]*$/.test(head)) declarations.push(item);
        else if (!owner) definitions.push({ ...item, isPrivate: isPrivate || /\bconst/.test(head) });
      }
    }
  }
  return { definitions, declarations, classes };
}

/** From just after the opening bracket. */
function countParameters(text: string): number {
  if (/^\s*(void\s*)?\)/.test(text)) return 0;
  let [count, depth] = [1, 0];
  for (const character of text) {
    if ('(<'.includes(character)) depth++;
    else if (')>'.includes(character) && --depth < 0) break;
    else if (character === ',' && depth === 0) count++;
  }
  return count;
}
